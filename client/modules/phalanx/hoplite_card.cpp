#include "client/modules/phalanx/panels.h"

namespace othismos {
namespace {

// It can have the focus, so that its tip can be read without a mouse.
Element explained(Element element, const std::string& name, std::string tip) {
  return element.name("hoplite:" + name).tip(std::move(tip)).focusable();
}

Element arete_sum(const wire::Hoplite::Arete& arete) {
  struct Part {
    const char* name;
    int value;
    const char* tip;
  };
  const std::array<Part, 6> parts{
      {{"Talent", arete.talent(), "What he was born with."},
       {"Training", arete.training(), "What drill has added. A barracks adds more."},
       {"Ancill.", arete.ancillaries(), "Ancillaries: what his gear and followers give."},
       {"Morale", arete.morale(), "His spirit, his place and his neighbours."},
       {"Fitness", arete.fitness(), "Less 1 for each injury."},
       {"Arete", arete.total(),
        "The sum of the five. It counts for his blows, against those aimed at him, and in a "
        "shove."}}};
  Element cells = grid(5.2_em, 3).gap(Space::hair);
  for (const Part& part : parts) {
    const bool total = &part == &parts.back();
    const bool signless = total || &part == &parts.front();
    const Colour sign = part.value < 0 ? palette::ember : palette::gold;
    Element cell =
        row({text(part.name, style::small), spacer(),
             text(signless ? std::to_string(part.value) : fmt::format("{:+}", part.value),
                  {TextSize::small, total ? palette::cream : sign, true})});
    cell.gap(Space::none)
        .pad(Space::tight, Space::hair)
        .fill(total ? palette::wine : palette::glaze);
    cells.add(explained(cell, fmt::format("arete:{}", &part - parts.data()), part.tip));
  }
  return cells;
}

Element hoplite_head(const LineUp& lines, int id) {
  const wire::Hoplite& man = lines.view.man(id);
  const int whole = lines.view.pitch.health();
  const char* upright = man.acted() ? "Has acted" : "Ready";
  const char* standing = man.prone() ? "Down" : upright;
  const std::array states{standing, "Fallen", "Fled"};
  const Element health = row(
      {gauge(man.health(), whole, palette::cream).grow(),
       text(fmt::format("Health {} · Javelins {}", man.health(), man.javelins()), style::small)});
  return row(
      {medallion("figures/hoplite-rest", lines.ours(id) ? Livery::ours : Livery::theirs, 2.6_em),
       column({row({text(lines.view.character(id).name(), style::heading).grow(),
                    text(name_in(states, man.status()), {TextSize::small, palette::clay})}),
               explained(health, "health",
                         fmt::format("He has {} of {} health, and falls at 0. Javelins are "
                                     "thrown from the third and fourth ranks.",
                                     man.health(), whole))})
           .gap(Space::none)
           .grow()});
}

// A name in bold, and what follows from it.
Element gift_line(const std::string& name, const std::string& figures) {
  return row({text(name, {TextSize::small, palette::clay, true}),
              text(figures, style::small).grow()})
      .gap(Space::tight)
      .align(Anchor::start);
}

}  // namespace

Element hoplite_card(const LineUp& lines, const Lore& lore, int id) {
  const wire::Character& who = lines.view.character(id);
  const wire::Hoplite& man = lines.view.man(id);
  const wire::Pitch& pitch = lines.view.pitch;
  Element facts = column().gap(Space::none);
  facts.add(explained(
      text(fmt::format("Morale: spirit {:+}, place {:+}, neighbours {:+}", man.morale().spirit(),
                       man.morale().place(), man.morale().neighbours()),
           style::small),
      "morale",
      fmt::format("Morale is never above {:+}. At {} he flees.", pitch.most_morale(),
                  pitch.least_morale())));
  int count = 0;
  const auto add = [&](Element line, const Lore::Entry& entry) {
    facts.add(explained(std::move(line), fmt::format("gift:{}", count++), describe(entry)));
  };
  for (const auto& [kind, ids] : {std::pair{wire::Glossary::TRAIT, &who.traits()},
                                  {wire::Glossary::ANCILLARY, &who.ancillaries()}}) {
    for (const std::string& gift : *ids) {
      const Lore::Entry& entry = lore.entry(kind, gift);
      add(gift_line(entry.name(), entry.figures()), entry);
    }
  }
  for (const auto& tie : who.ties()) {
    const bool beside = std::ranges::count(man.beside(), tie.hoplite()) > 0;
    add(gift_line(fmt::format("His {} {}{}", tie.role(), lines.view.character(tie.hoplite()).name(),
                              beside ? ", beside him" : ""),
                  ""),
        lore.entry(wire::Glossary::BOND, tie.bond()));
  }
  return panel(column({hoplite_head(lines, id), arete_sum(man.arete()), facts}).gap(Space::tight))
      .name("hoplite");
}

}  // namespace othismos
