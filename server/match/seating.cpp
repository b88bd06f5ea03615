#include "server/match/seating.h"

#include "server/match/activity.h"

namespace othismos {
namespace {

bool is_open(const stored::Seat& seat) {
  return seat.player() == wire::PERSON && seat.account().empty();
}

void assign(stored::Seat& seat, wire::Player player) {
  constexpr std::array names{"", "Random AI", "Easy AI", "Normal AI", "Hard AI"};
  seat.set_player(player);
  seat.clear_account();
  seat.set_name(names[player]);
  seat.set_ready(player != wire::PERSON);
}

Verdict check_known(wire::Player player) {
  if (wire::Player_IsValid(player)) return {};
  return refuse(Refusal::NOT_FOUND, "This server knows no such AI.");
}

Verdict check_unstarted(const stored::Match& match) {
  if (match.status() == wire::Table::OPEN) return {};
  return refuse(Refusal::WRONG_TIME, "The match has already begun.");
}

Verdict check_seated(const stored::Match& match, const Peer& peer) {
  if (seat_of(match, peer.account())) return check_unstarted(match);
  return refuse(Refusal::NOT_SEATED, "You have no seat in this match.");
}

}  // namespace

std::optional<Seat> seat_of(const stored::Match& match, const std::string& account) {
  for (int seat = 0; seat < match.seats_size(); ++seat) {
    if (match.seats(seat).account() == account) return Seat{seat};
  }
  return std::nullopt;
}

bool has_people(const stored::Match& match) {
  return std::ranges::any_of(match.seats(), [](auto& seat) { return !seat.account().empty(); });
}

bool all_ready(const stored::Match& match) {
  return std::ranges::all_of(match.seats(), &stored::Seat::ready);
}

Verdict set_out_seats(stored::Match& match, const wire::CreateMatch& plan) {
  for (const auto& planned : plan.seats()) {
    if (auto refusal = check_known(planned.player())) return refusal;
    if (planned.side() != 0 && planned.side() != 1) {
      return refuse(Refusal::NOT_FOUND, "The sides are 0 and 1.");
    }
  }
  for (const auto& planned : plan.seats()) {
    stored::Seat& seat = *match.add_seats();
    seat.set_side(planned.side());
    assign(seat, planned.player());
  }
  seat_the_world(match);
  return {};
}

Verdict take_seat(stored::Match& match, const Peer& peer, std::optional<int> wanted) {
  const auto held = seat_of(match, peer.account());
  if (held && wanted.value_or(held->value) == held->value) return {};
  if (auto refusal = check_unstarted(match)) return refusal;
  for (int index = 0; index < match.seats_size(); ++index) {
    stored::Seat& seat = *match.mutable_seats(index);
    if (!is_open(seat) || wanted.value_or(index) != index) continue;
    if (held) give_up_seat(match, *held);
    seat.set_account(peer.account());
    seat.set_name(peer.name());
    return {};
  }
  return refuse(Refusal::FULL, "{}", wanted ? "That seat is not open." : "No seat is open.");
}

void give_up_seat(stored::Match& match, Seat seat) {
  assign(*match.mutable_seats(seat.value), wire::PERSON);
}

Verdict set_ready(stored::Match& match, const Peer& peer, bool ready) {
  if (auto refusal = check_seated(match, peer)) return refusal;
  match.mutable_seats(seat_of(match, peer.account()).value().value)->set_ready(ready);
  return {};
}

Verdict set_player(stored::Match& match, const Peer& peer, const wire::SetPlayer& order) {
  if (auto refusal = check_seated(match, peer)) return refusal;
  if (auto refusal = check_known(order.player())) return refusal;
  if (order.seat() < 0 || order.seat() >= match.seats_size() ||
      match.seats(order.seat()).side() == world_side) {
    return refuse(Refusal::NOT_FOUND, "There is no such seat.");
  }
  stored::Seat& seat = *match.mutable_seats(order.seat());
  if (!seat.account().empty()) return refuse(Refusal::FULL, "{} sits there.", seat.name());
  assign(seat, order.player());
  return {};
}

}  // namespace othismos
