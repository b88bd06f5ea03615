#include "client/modules/party/talents_page.h"

#include <fmt/core.h>

#include "client/modules/common/likeness.h"
#include "client/modules/common/talents.h"
#include "client/modules/common/words.h"

namespace othismos {
namespace {

using Rung = wire::HeroView::Rung;

bool is_waiting(const Rung& rung) { return rung.chosen().empty() && rung.closed().empty(); }

Callback learning(const TalentsProps& props, const Rung& rung, const std::string& id) {
  Callback learn = [change = props.change, id] { change(GearModel::learning(id)); };
  if (!props.for_good) return learn;
  const std::string& name = props.lore.talent(id).name();
  const Question question{
      .title = "Learn " + name + "?",
      .text =
          fmt::format("This is final. {} keeps {}, and can never learn another talent of level {}.",
                      props.hero.sheet().name(), name, rung.level()),
      .agree = "Learn",
      .then = learn};
  return [&navigation = props.navigation, question] { navigation.ask(question); };
}

Element talent_choice(const TalentsProps& props, const Rung& rung, const std::string& id) {
  const bool chosen = rung.chosen() == id;
  const float opacity = chosen || is_waiting(rung) ? 1 : rung.closed().empty() ? 0.8F : 0.6F;
  Element item = list_item("talent:" + id, talent_entry(props.lore.talent(id), opacity).grow(),
                           chosen, learning(props, rung, id));
  if (chosen) item.border(palette::gold, 2);
  if (is_waiting(rung)) item.border(palette::terracotta);
  return item.closed(rung.closed());
}

// A bead on the thread that runs down the ladder.
Element rung_number(const Rung& rung, bool due) {
  const bool learnt = !rung.chosen().empty();
  const Colour bead = due ? palette::gold : learnt ? palette::clay : palette::umber;
  const Colour ink = learnt || due ? palette::glaze : palette::dust;
  return column({text(std::to_string(rung.level()),
                      {.colour = ink, .bold = true, .align = Align::centre})})
      .align(Anchor::stretch, Anchor::centre)
      .width(2_em)
      .behind([bead](Canvas& canvas, Box box) {
        const float gap = Theme::space(Space::tight);
        canvas.fill(box.part(box.width / 2 - 1, -gap, 2, box.height + gap), palette::umber);
        canvas.draw("dot", Box::around(box.centre(), box.width), {bead});
      });
}

Element talent_ladder(const TalentsProps& props) {
  const auto& rungs = props.hero.rungs();
  const auto first_waiting = std::ranges::find_if(rungs, is_waiting);
  const Rung* opening = rungs.empty()                  ? nullptr
                        : first_waiting == rungs.end() ? &*rungs.begin()
                                                       : &*first_waiting;
  Element ladder = column().gap(Space::tight);
  // A versus hero may choose ahead, but only the lowest open rungs are due.
  for (int open = 0; const Rung& rung : rungs) {
    const bool due = is_waiting(rung) && ++open <= props.hero.choices_waiting();
    Elements choices;
    for (const std::string& id : rung.talents()) choices.push_back(talent_choice(props, rung, id));
    if (&rung == opening && !choices.empty()) choices.front().first_focus();
    ladder.add(
        row({rung_number(rung, due),
             grid(13_em, std::max(1, rung.talents_size()), choices).gap(Space::tight).grow()})
            .align(Anchor::stretch));
  }
  return ladder;
}

Element talents_head(const TalentsProps& props) {
  const wire::Sheet& sheet = props.hero.sheet();
  const char* rule = props.for_good
                         ? "One talent at each level. A choice is final."
                         : "One talent at each level, which counts in a match of that level or "
                           "above. Change them as you like.";
  const Element back = button("to-sheet", {.label = "The sheet", .action = Action::back},
                              [&shown = props.shown] { shown = false; });
  const Element words = text(rule, {TextSize::small, palette::gold}).name("talent-rule");
  if (props.view.cramped()) return row({Element(words).grow(), back});
  return row({bust_medallion(figure_of(sheet, props.lore), Livery::ours, 3_em),
              column({text(sheet.name() + " · " + sheet.title(),
                           {.size = TextSize::heading, .bold = true, .one_line = true}),
                      words})
                  .gap(Space::none)
                  .grow(),
              back});
}

}  // namespace

Element talents_button(const wire::HeroView& hero, bool& shown) {
  if (hero.rungs().empty()) return {};
  const int waiting = hero.choices_waiting();
  return button("talents",
                {.label = waiting > 0 ? fmt::format("Talents: {} to choose", waiting) : "Talents",
                 .lit = waiting > 0},
                [&shown] { shown = true; });
}

Element talents_page(const TalentsProps& props) {
  return panel(
      column({talents_head(props),
              scroll(fmt::format("ladder:{}", props.hero.id()), talent_ladder(props)).grow()}));
}

}  // namespace othismos
