#include "server/match/umpire.h"

#include "server/match/seats.h"

namespace othismos {

Verdict Umpire::offer_draw(Seat seat, bool offered) {
  if (auto refusal = check_draw()) return refusal;
  room_.held(seat).set_offers_draw(offered);
  if (!offered) withdraw_offers(other(side_of(room_.record, seat)));
  const auto agrees = [](const stored::Seat& one) {
    return !is_contender(one) || one.offers_draw();
  };
  if (!std::ranges::all_of(room_.record.seats(), agrees)) {
    phase_.record_changed();
    return {};
  }
  phase_.guarded([&] {
    steps_.draw(seat);
    room_.record.mutable_outcome()->set_cause(wire::Outcome::AGREED);
  });
  return {};
}

Verdict Umpire::call_off(Seat seat) {
  if (auto refusal = check_call_off()) return refusal;
  room_.services.charge_call_off({room_.held(seat).account()});
  end_with_no_result();
  return {};
}

Verdict Umpire::play(Seat seat, const wire::Command& command) {
  if (command.has_draw()) return refuse(Refusal::NOT_ALLOWED, "A draw must be offered.");
  const auto offers = [](const stored::Seat& one) { return one.offers_draw(); };
  if (!room_.match || std::ranges::none_of(room_.record.seats(), offers))
    return steps_.play(seat, command);
  const std::int64_t turn = room_.match->activity().turn_of(seat);
  if (auto refusal = steps_.play(seat, command)) return refusal;
  // An offer outlasts the several commands of a turn, or it might be gone before it was read.
  const Activity& now = room_.match->activity();
  if (now.awaits(seat) && now.turn_of(seat) == turn) return {};
  if (withdraw_offers(other(side_of(room_.record, seat)))) phase_.record_changed();
  return {};
}

void Umpire::tick() {
  const std::pair open{!check_draw(), !check_call_off()};
  if (std::exchange(announced_, open).value_or(open) != open) phase_.announce_to_players();
  if (!steps_.clocks().banked() || room_.record.has_paused_at()) return;
  for (const Seat seat : seats_in(room_.record)) {
    if (room_.halted || room_.record.abandoned() || room_.loaded().activity().over()) return;
    mind(seat);
  }
}

void Umpire::describe(wire::Table& table, std::optional<Seat> viewer) const {
  const bool contends = viewer && is_contender(room_.record.seats(viewer->value));
  if (!announced_) announced_ = {!check_draw(), !check_call_off()};
  table.set_can_offer_draw(contends && !check_draw());
  table.set_can_call_off(contends && !check_call_off());
  for (const auto& [seat, due] : deserts_at_) {
    if (room_.fan_out.present(seat)) continue;
    const auto left = std::chrono::ceil<std::chrono::seconds>(due - steps_.now());
    table.mutable_seats(seat.value)->set_deserts_in(std::max<std::int64_t>(1, left.count()));
  }
}

Verdict Umpire::check_rivalry() const {
  if (room_.halted || !room_.match) return halted_by_a_fault();
  const auto is_manned = [this](Side side) { return any_on(side, [](Seat) { return true; }); };
  if (traits_of(room_.record.options()).duel() && std::ranges::all_of(both_sides, is_manned))
    return {};
  return refuse(Refusal::NOT_ALLOWED, "That is for a duel with people on both sides.");
}

Verdict Umpire::check_draw() const {
  if (auto refusal = check_rivalry()) return refusal;
  if (has_begun() && room_.loaded().activity().can_be_drawn()) return {};
  return refuse(Refusal::WRONG_TIME, "It is too early for a draw.");
}

Verdict Umpire::check_call_off() const {
  if (auto refusal = check_rivalry()) return refusal;
  if (!room_.record.tournament().empty())
    return refuse(Refusal::NOT_ALLOWED, "A tournament's match can't be called off.");
  return has_begun() ? refuse(Refusal::WRONG_TIME,
                              "Both sides have moved, so it is too late to call it off.")
                     : Verdict();
}

// A side that the AI has moved for has moved.
bool Umpire::has_begun() const {
  const Clocks& clocks = steps_.clocks();
  BySide<bool> moved;
  for (const Seat seat : seats_in(room_.record)) {
    if (clocks.acted_at(seat) > 0 || clocks.stood_in(seat))
      moved[side_of(room_.record, seat)] = true;
  }
  return moved[Side::first] && moved[Side::second];
}

// Of its contenders.
bool Umpire::any_on(Side side, const std::function<bool(Seat)>& holds) const {
  return std::ranges::any_of(seats_in(room_.record), [&](Seat seat) {
    return side_of(room_.record, seat) == side && is_contender(room_.held(seat)) && holds(seat);
  });
}

bool Umpire::rival_is_here(Seat seat) const {
  return any_on(other(side_of(room_.record, seat)),
                [this](Seat one) { return room_.fan_out.present(one); });
}

bool Umpire::withdraw_offers(Side side) {
  bool any = false;
  for (stored::Seat& seat : *room_.record.mutable_seats()) {
    if (seat.side() != number(side)) continue;
    any = any || seat.offers_draw();
    seat.clear_offers_draw();
  }
  return any;
}

void Umpire::mind(Seat seat) {
  const bool awaited = is_contender(room_.held(seat)) && steps_.clocks().awaits(seat);
  if (awaited && steps_.clocks().late(seat, steps_.now()))
    return forfeit(seat, wire::Outcome::TIME);
  if (!awaited || room_.fan_out.present(seat) || !rival_is_here(seat)) {
    if (deserts_at_.erase(seat) > 0) phase_.announce_to_players();
    return;
  }
  const std::chrono::seconds allowed(room_.services.patience().desertion);
  if (deserts_at_.try_emplace(seat, steps_.now() + allowed).second) phase_.announce_to_players();
  if (steps_.now() >= deserts_at_.at(seat)) forfeit(seat, wire::Outcome::DESERTION);
}

void Umpire::forfeit(Seat seat, wire::Outcome::Cause cause) {
  deserts_at_.erase(seat);
  // Nobody has earned a win in a match that both have walked away from at the start.
  if (!check_call_off() && !rival_is_here(seat)) return end_with_no_result();
  steps_.concede(seat, 0, false);
  if (room_.loaded().activity().over()) room_.record.mutable_outcome()->set_cause(cause);
}

void Umpire::end_with_no_result() {
  room_.record.set_abandoned(true);
  room_.record.mutable_outcome()->set_cause(wire::Outcome::CALLED_OFF);
}

}  // namespace othismos
