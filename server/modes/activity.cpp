#include "server/modes/activity.h"

namespace othismos {

const Mode& mode_of(const wire::MatchOptions& options) {
  switch (options.mode_case()) {
    case wire::MatchOptions::kSkirmish: return skirmish_mode;
    case wire::MatchOptions::kPhalanx: return phalanx_mode;
    case wire::MatchOptions::kCampaign: return campaign_mode;
    case wire::MatchOptions::kCards: return cards_mode;
    case wire::MatchOptions::MODE_NOT_SET: break;
  }
  throw std::runtime_error("it is of an unknown mode");
}

Traits traits_of(const wire::MatchOptions& options) {
  const bool known = options.mode_case() != wire::MatchOptions::MODE_NOT_SET;
  return known ? mode_of(options).traits_of(options) : Traits{};
}

void seat_the_world(stored::Match& match) {
  const auto leader = traits_of(match.options()).world_leader;
  if (!leader) return;
  stored::Seat& seat = *match.add_seats();
  seat.set_side(world_side);
  seat.set_player(*leader);
  seat.set_name("The enemy");
  seat.set_ready(true);
}

std::vector<Seat> people_first(const stored::Match& match) {
  std::vector<Seat> seats;
  for (Seat seat; seat.value < match.seats_size(); ++seat.value) seats.push_back(seat);
  std::ranges::stable_partition(
      seats, [&](Seat seat) { return match.seats(seat.value).player() == wire::PERSON; });
  return seats;
}

std::uint64_t whim_seed(const std::string& id) {
  std::uint64_t seed = 0;
  for (const char letter : id) seed = seed * 131 + static_cast<unsigned char>(letter);
  return seed;
}

bool brings_levy(const stored::Match& match, Seat seat) {
  const auto side_of = [&](Seat one) { return match.seats(one.value).side(); };
  const std::vector<Seat> seats = people_first(match);
  return traits_of(match.options()).own_levy[side_numbered(side_of(seat))] &&
         *std::ranges::find(seats, side_of(seat), side_of) == seat;
}

Verdict check_options(const Content& content, const stored::Match& match) {
  if (match.options().mode_case() == wire::MatchOptions::MODE_NOT_SET) {
    return refuse(Refusal::NOT_FOUND, "This server knows no such mode.");
  }
  return mode_of(match.options()).check_options(content, match);
}

}  // namespace othismos
