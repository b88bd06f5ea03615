#include <fmt/core.h>

#include "client/modules/camp/camp_page.h"
#include "client/modules/common/ware_row.h"
#include "client/modules/party/hero_page.h"

namespace othismos {
namespace {

Callback ask_dismissal(const CampProps& props, Question question, Dismissal dismissal) {
  question.then = [&joined = props.joined, &navigation = props.navigation,
                   dismissal = std::move(dismissal)] {
    const wire::Camp* camp = entry_in(joined.world().camps, joined.company());
    const auto command = camp ? dismissal.command(*camp) : std::nullopt;
    if (command) return joined.command(*command);
    navigation.tell("The levy has changed, so nobody was sent home.", Tone::trouble);
  };
  return [&navigation = props.navigation, question = std::move(question)] {
    navigation.ask(question);
  };
}

Element soldier_row(const CampProps& props, int index) {
  const auto& man = props.camp.levy(index);
  const std::string marks = marks_of_soldier(man, *props.joined.lore());
  const std::string note =
      fmt::format("Arete {} · health {}{}{}", man.arete(), man.health(),
                  man.injuries() > 0 ? " · injured" : "", marks.empty() ? "" : "\n" + marks);
  const Question question{.title = "Dismiss this hoplite?",
                          .text = man.name() + " goes home for good.",
                          .agree = "Dismiss"};
  return ware_row(
      {.art = "figures/hoplite-rest", .name = man.name(), .note = note, .person = true},
      {button(fmt::format("dismiss:{}", index), {.label = "Dismiss", .size = TextSize::small},
              ask_dismissal(props, question, Dismissal(props.camp, index)))});
}

}  // namespace

Element levy_page(const CampProps& props) {
  Elements rows;
  for (int index = 0; index < props.camp.levy_size(); ++index)
    rows.push_back(soldier_row(props, index));
  const Question question{.title = "Send them all home?",
                          .text = "The whole levy leaves for good.",
                          .agree = "Send them home"};
  const Element disband =
      rows.empty() ? Element()
                   : row({button("disband", {.label = "Send them all home"},
                                 ask_dismissal(props, question, Dismissal(props.camp)))});
  const Element list =
      ware_list(std::move(rows), "No hoplites march with you. Recruit them in a city.");
  return pane_panel(props.view, "The levy", column({scroll("soldiers", list).grow(), disband}));
}

}  // namespace othismos
