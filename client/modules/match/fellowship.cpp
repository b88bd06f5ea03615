#include "client/modules/match/fellowship.h"

#include <fmt/core.h>

#include "client/modules/common/words.h"

namespace othismos {

Element aid_button(JoinedMatch& joined, TextSize size) {
  const wire::Table& table = joined.feed()->table;
  if (!table.has_your_seat() || joined.projector()) return {};
  for (const auto& [id, entity] : joined.feed()->view.entities()) {
    if (std::ranges::count(entity.engagement().within_call(), table.your_seat()) == 0) continue;
    wire::CampaignCommand command;
    command.set_aid(entity.engagement().battle());
    return button("aid",
                  {.label = "Join the fight",
                   .lit = true,
                   .tip = "Your heroes come on in a few turns. It costs your next order.",
                   .size = size},
                  [&joined, command] { joined.command(command); });
  }
  return {};
}

Elements loan_buttons(JoinedMatch& joined, int unit, const std::string& hero) {
  Elements buttons;
  if (!joined.engagement()) return buttons;
  for (const int seat : joined.engagement()->onlookers()) {
    const std::string name = seat_name(joined.feed()->table, seat);
    wire::CampaignCommand command;
    command.mutable_lend()->set_unit(unit);
    command.mutable_lend()->set_seat(seat);
    buttons.push_back(
        button(fmt::format("lend:{}", seat),
               {.label = "Lend to " + name,
                .tip = fmt::format("{} leads {} for the rest of this battle.", name, hero),
                .size = TextSize::small},
               [&joined, command] { joined.command(command); }));
  }
  return buttons;
}

}  // namespace othismos
