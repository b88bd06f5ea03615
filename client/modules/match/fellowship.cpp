#include "client/modules/match/fellowship.h"

#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/link/seats.h"
#include "client/modules/common/words.h"

namespace othismos {
namespace {

// Those who have no hero yet come first, and of them the helpers, who have nothing else to do.
std::optional<int> next_borrower(const JoinedMatch& joined) {
  const wire::Engagement* battle = joined.engagement();
  const wire::Table& table = joined.feed()->table;
  if (!battle || !joined.company() ||
      std::ranges::count(battle->onlookers(), table.your_seat()) > 0)
    return std::nullopt;
  std::vector<int> seats(battle->onlookers().begin(), battle->onlookers().end());
  std::erase_if(seats,
                [&](int seat) { return !has_seat(table, seat) || !table.seats(seat).present(); });
  if (seats.empty()) return std::nullopt;
  return std::ranges::min(seats, {}, [&](int seat) {
    const bool fights = std::ranges::any_of(battle->parties(), [&](const auto& party) {
      return std::ranges::count(party.seats(), seat) > 0;
    });
    return std::pair(fights, !table.seats(seat).helper());
  });
}

}  // namespace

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

Element loan_button(JoinedMatch& joined, int unit, const std::string& hero) {
  const std::optional<int> seat = next_borrower(joined);
  if (!seat) return {};
  wire::CampaignCommand command;
  command.mutable_lend()->set_unit(unit);
  command.mutable_lend()->set_seat(*seat);
  return button("lend",
                {.label = "Lend",
                 .tip = fmt::format("{} leads {} for the rest of this battle.",
                                    seat_name(joined.feed()->table, *seat), hero),
                 .size = TextSize::small},
                [&joined, command] { joined.command(command); });
}

}  // namespace othismos
