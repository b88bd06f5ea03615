#include "client/modules/phalanx/panels.h"
#include "client/modules/phalanx/shields.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

// It can have the focus, so that its tip can be read without a mouse.
Element explained(Element element, const std::string& name, std::string tip) {
  return element.name("hoplite:" + name).tip(std::move(tip)).focusable();
}

std::string morale_parts(const wire::Hoplite& man) {
  return fmt::format("Morale: spirit {:+}, place {:+}, neighbours {:+}", man.morale().spirit(),
                     man.morale().place(), man.morale().neighbours());
}

Element arete_sum(const wire::Hoplite& man, const wire::Pitch& pitch) {
  struct Part {
    const char* name;
    int value;
    std::string tip;
  };
  const wire::Hoplite::Arete& arete = man.arete();
  const std::array<Part, 6> parts{
      {{"Talent", arete.talent(), "What he was born with."},
       {"Train.", arete.training(), "Training: what drill has added. A barracks adds more."},
       {"Ancill.", arete.ancillaries(), "Ancillaries: what his gear and followers give."},
       {"Morale", arete.morale(),
        fmt::format("{}. It is never above {:+}. At {} he flees.", morale_parts(man),
                    pitch.most_morale(), pitch.least_morale())},
       {"Fitness", arete.fitness(), "Less 1 for each injury."},
       {"Arete", arete.total(),
        "The sum of the five. It counts for his blows, against those aimed at him, and in a "
        "shove."}}};
  Element terms = flow().gap(Space::hair);
  for (const Part& part : parts) {
    const bool total = &part == &parts.back();
    const bool signless = total || &part == &parts.front();
    const Colour sign = part.value < 0 ? palette::ember : palette::gold;
    Element term =
        column({text(signless ? std::to_string(part.value) : fmt::format("{:+}", part.value),
                     {TextSize::body, total ? palette::cream : sign, true, Align::centre}),
                text(part.name, {.size = TextSize::small, .align = Align::centre})});
    term.fill(total ? palette::wine : palette::panel);
    terms.add(explained(term.gap(Space::none).grow(), fmt::format("arete:{}", &part - parts.data()),
                        part.tip));
  }
  return terms;
}

const char* state_of_hoplite(const PhalanxView& view, int id) {
  const wire::Hoplite& man = view.man(id);
  if (man.status() != wire::Hoplite::STANDING)
    return man.status() == wire::Hoplite::FLED ? "Fled" : "Fallen";
  if (man.prone()) return "Down";
  return man.acted() ? "Has acted" : "Ready";
}

Element hoplite_head(const LineUp& lines, const Lore& lore, int id) {
  const wire::Hoplite& man = lines.view.man(id);
  const int whole = lines.view.pitch.health();
  const Painter shield = [lines, &lore, id](Canvas& canvas, Box box) {
    paint_shield(canvas, lines, lore, id, box);
  };
  return row({painted(shield).size(1.4_em),
              text(lines.view.character(id).name(), {.bold = true, .one_line = true}).grow(),
              text(state_of_hoplite(lines.view, id), {TextSize::small, palette::clay}),
              explained(text(fmt::format("{}/{}", man.health(), whole), style::small), "health",
                        fmt::format("He has {} of {} health, and falls at 0. The rim of his "
                                    "shield shows it.",
                                    man.health(), whole))})
      .gap(Space::tight);
}

std::vector<const Lore::Entry*> gifts_of(const wire::Character& who, const Lore& lore) {
  std::vector<const Lore::Entry*> gifts;
  for (const std::string& id : who.traits())
    gifts.push_back(&lore.entry(wire::Glossary::TRAIT, id));
  for (const std::string& id : who.ancillaries())
    gifts.push_back(&lore.entry(wire::Glossary::ANCILLARY, id));
  return gifts;
}

struct HopliteFact {
  const char* words;
  Colour ink;
  const char* tip;
};

std::vector<HopliteFact> standing_in_line(const LineUp& lines, int id) {
  const wire::Hoplite& man = lines.view.man(id);
  std::vector<HopliteFact> facts;
  if (man.status() != wire::Hoplite::STANDING) return facts;
  if (lines.leads(id)) {
    facts.push_back({"Leader", palette::gold,
                     "Panic stops at him and at the men next to him. His loss shakes the line."});
  }
  if (lines.view.pitch.shields() && man.prone()) {
    facts.push_back({"Open", palette::ember,
                     "He has no shield until he gets up, which he does when he holds or is "
                     "covered."});
  } else if (lines.view.pitch.shields() && man.open()) {
    facts.push_back({"Open", palette::ember,
                     "His shield is down: he is easier to hit, and covers nobody. It comes up "
                     "when he holds or is covered, or when a new cycle begins."});
  } else if (lines.view.pitch.shields()) {
    facts.push_back(
        {"Shield up", palette::cream, "He is harder to hit, and covers the man on his left."});
  }
  if (man.covered()) {
    facts.push_back({"Covered", palette::foam,
                     "A neighbour's shield, or the ground, makes him harder to hit."});
  }
  if (lines.view.man(id).wavering())
    facts.push_back({"Wavering", palette::ember, "One more fright could make him flee."});
  return facts;
}

// Names alone, each with its tip.
Element hoplite_facts(const LineUp& lines, const Lore& lore, int id) {
  const wire::Character& who = lines.view.character(id);
  const wire::Hoplite& man = lines.view.man(id);
  Element facts = flow().gap(Space::none);
  int count = 0;
  const auto add = [&](const std::string& words, Colour ink, std::string tip) {
    const Element fact = row({text(words, {TextSize::small, ink})}).pad(Space::tight, Space::none);
    facts.add(explained(fact, fmt::format("gift:{}", count++), std::move(tip)));
  };
  for (const HopliteFact& fact : standing_in_line(lines, id)) add(fact.words, fact.ink, fact.tip);
  for (const Lore::Entry* gift : gifts_of(who, lore))
    add(gift->name(), palette::clay, describe(*gift));
  add(fmt::format("Javelins {}", man.javelins()), palette::dust,
      "Javelins are thrown from the third and fourth ranks.");
  for (const auto& tie : who.ties()) {
    const bool beside = std::ranges::count(man.beside(), tie.hoplite()) > 0;
    add(fmt::format("{} {} {}", beside ? "By" : "His", tie.role(),
                    lines.view.character(tie.hoplite()).name()),
        beside ? palette::gold : palette::cream,
        (beside ? "They are side by side. " : "") +
            describe(lore.entry(wire::Glossary::BOND, tie.bond())));
  }
  return facts;
}

}  // namespace

Element framed_card(Element content) {
  return plaque(column({std::move(content)}))
      .pad(Space::normal, Space::tight)
      .fill(palette::glaze)
      .border(palette::terracotta, 1.5F);
}

Element hoplite_card(const LineUp& lines, const Lore& lore, int id) {
  return framed_card(column({hoplite_head(lines, lore, id), hoplite_facts(lines, lore, id),
                             arete_sum(lines.view.man(id), lines.view.pitch)})
                         .gap(Space::none))
      .name("hoplite");
}

Element hoplite_gifts(const LineUp& lines, const Lore& lore, int id) {
  Element gifts = column({text(morale_parts(lines.view.man(id)), style::small)}).gap(Space::none);
  for (const Lore::Entry* gift : gifts_of(lines.view.character(id), lore)) {
    gifts.add(row({text(gift->name(), {TextSize::small, palette::clay, true}),
                   text(gift->figures(), style::small).grow()})
                  .gap(Space::tight)
                  .align(Anchor::start));
  }
  return gifts;
}

}  // namespace othismos
