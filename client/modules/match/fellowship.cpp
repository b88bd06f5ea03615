#include "client/modules/match/fellowship.h"

#include <fmt/core.h>

#include "client/link/plans.h"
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

Element helping_button(JoinedMatch& joined, TextSize size) {
  const wire::Table& table = joined.feed()->table;
  if (table.has_your_seat() || !table.takes_helpers() || joined.projector()) return {};
  return button("offer-help",
                {.label = "Offer to help",
                 .lit = true,
                 .tip = "The players can then lend you a hero in a skirmish. You need no company.",
                 .size = size},
                [&joined] { joined.client().enter(helping_frame(joined.match())); });
}

std::string arrivals_in_words(const JoinedMatch& joined) {
  if (!joined.engagement() || joined.engagement()->arrivals().empty()) return "";
  const wire::Table& table = joined.feed()->table;
  const auto& first =
      std::ranges::min(joined.engagement()->arrivals(), {}, &wire::Engagement::Arrival::turn);
  const bool own = table.has_your_seat() && table.your_seat() == first.seat();
  return fmt::format("{} heroes come on after turn {}.",
                     own ? "Your" : possessive(seat_name(table, first.seat())), first.turn());
}

Elements loan_buttons(JoinedMatch& joined, int unit, const std::string& hero) {
  Elements buttons;
  const wire::Table& table = joined.feed()->table;
  if (!joined.engagement() || !joined.company()) return buttons;
  for (const int seat : joined.engagement()->onlookers()) {
    if (seat == table.your_seat()) return {};
    if (seat >= table.seats_size() || !table.seats(seat).present()) continue;
    const std::string name = seat_name(table, seat);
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
