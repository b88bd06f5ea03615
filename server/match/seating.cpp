#include "server/match/seating.h"

#include "server/match/keys.h"
#include "server/modes/activity.h"
#include "shared/seal.h"

namespace othismos {
namespace {

void assign(stored::Seat& seat, wire::Player player) {
  constexpr std::array names{"", "Random AI", "Easy AI", "Normal AI", "Hard AI"};
  seat.set_player(player);
  seat.clear_account();
  seat.clear_contribution();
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

wire::Table table_of(const stored::Match& match) {
  wire::Table table;
  table.set_match(match.id());
  table.set_title(match.title());
  *table.mutable_options() = match.options();
  *table.mutable_terms() = match.terms();
  *table.mutable_dice() = seal_of(match);
  table.set_status(match.status());
  table.set_content(match.content());
  table.set_paused(match.has_paused_at());
  table.set_abandoned(match.abandoned());
  table.set_rematch_offered(!match.rematch().empty());
  table.set_lesson(match.lesson());
  table.set_lesson_step(match.lesson_step());
  if (match.has_outcome()) *table.mutable_outcome() = match.outcome();
  for (const stored::Seat& seat : match.seats()) {
    wire::SeatView& view = *table.add_seats();
    view.set_side(seat.side());
    view.set_player(seat.player());
    view.set_name(seat.name());
    view.set_ready(seat.ready());
    view.set_present(seat.player() != wire::PERSON);
    view.set_stood_in_for(seat.away());
    view.set_conceded(seat.conceded());
    view.set_wants_pause(seat.wants_pause());
    view.set_autoplay(seat.autoplay());
  }
  return table;
}

Verdict check_terms(const wire::Terms& terms) {
  constexpr std::uint32_t shortest = 30;
  constexpr std::uint32_t longest = 7 * 24 * 3600;
  if (terms.turn_seconds() == 0 ||
      (terms.turn_seconds() >= shortest && terms.turn_seconds() <= longest))
    return {};
  return refuse(Refusal::NOT_ALLOWED, "A turn's clock is from 30 seconds to 7 days, or none.");
}

Verdict set_out_seats(stored::Match& match, const wire::CreateMatch& plan) {
  constexpr int most_seats = 16;
  if (plan.seats_size() > most_seats)
    return refuse(Refusal::FULL, "No match has over {} seats.", most_seats);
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
  if (auto refusal = check_unstarted(match)) return refusal;
  if (held && wanted.value_or(held->value) == held->value) return {};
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

Verdict set_ready(stored::Match& match, const Peer& peer, const wire::SetReady& order) {
  if (auto refusal = check_seated(match, peer)) return refusal;
  if (!order.contribution().empty() && order.contribution().size() != seal_size)
    return refuse(Refusal::MALFORMED, "A contribution to the dice is {} bytes.", seal_size);
  stored::Seat& seat = *match.mutable_seats(seat_of(match, peer.account()).value().value);
  seat.set_ready(order.ready());
  seat.set_contribution(order.contribution());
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
