// How a session makes a table, or sits down at one.
#include "server/match/seating.h"
#include "server/net/session.h"
#include "server/rules/campaign/campaign.h"

namespace othismos {
namespace {

void add_seat(wire::CreateMatch& plan, int side, wire::Player player) {
  auto& seat = *plan.add_seats();
  seat.set_side(side);
  seat.set_player(player);
}

Verdict plan_lesson(const Content& content, wire::CreateMatch& plan) {
  const Lesson* lesson = find(content.lessons, plan.lesson());
  if (!lesson) return refuse(Refusal::NOT_FOUND, "There is no such lesson.");
  *plan.mutable_options() = lesson->options;
  plan.mutable_terms()->set_invite_only(true);
  plan.clear_seats();
  add_seat(plan, 0, wire::PERSON);
  if (!lesson->options.has_campaign()) add_seat(plan, 1, wire::EASY_AI);
  return {};
}

}  // namespace

Verdict Session::create_match(wire::CreateMatch plan, std::string* made) {
  if (auto refusal = plan.lesson().empty()
                         ? Verdict()
                         : plan_lesson(lobby_.editions().present()->content, plan))
    return refusal;
  if (auto refusal = check_terms(plan.terms())) return refusal;
  if (auto refusal = lobby_.check_limits(account_)) return refusal;
  auto room = plan.or_join() ? lobby_.table_like(plan, account_) : nullptr;
  const bool fresh = !room;
  if (auto refusal = fresh ? lobby_.check_room_for(plan, account_) : Verdict()) return refusal;
  if (fresh) room = lobby_.new_room(account_, plan);
  Verdict verdict = room->reseat(shared_from_this(), [&](stored::Match& match) -> Verdict {
    if (auto refusal = fresh ? set_out_seats(match, plan) : Verdict()) return refusal;
    // With no seat for a person, the creator watches.
    if (take_seat(match, *this, std::nullopt)) return {};
    wire::SetReady order;
    order.set_ready(plan.ready());
    return set_ready(match, *this, order);
  });
  if (verdict) return verdict;
  lobby_.keep(room);
  rooms_[room->record().id()] = room;
  if (made) *made = room->record().id();
  return {};
}

Verdict Session::join_match(const std::shared_ptr<Room>& room, const wire::JoinMatch& order) {
  if (auto refusal = seat_of(room->record(), account_) ? Verdict() : lobby_.check_limits(account_))
    return refusal;
  rooms_[room->record().id()] = room;
  Verdict verdict = room->join(shared_from_this(), order);
  lobby_.keep(room);
  return verdict;
}

Verdict Session::rematch(Room& room) {
  const stored::Match& past = room.record();
  if (!seat_of(past, account_) || past.status() != wire::Table::OVER)
    return refuse(Refusal::WRONG_TIME, "A rematch is for its players, once it is over.");
  const auto offered = past.rematch().empty() ? nullptr : lobby_.room(past.rematch());
  if (offered && offered->record().status() == wire::Table::OPEN && !offered->idle())
    return join_match(offered, {});
  wire::CreateMatch plan;
  *plan.mutable_options() = past.options();
  *plan.mutable_terms() = past.terms();
  // Its seats are for those who played.
  plan.mutable_terms()->set_invite_only(true);
  plan.set_lesson(past.lesson());
  for (const stored::Seat& seat : past.seats()) {
    // Over its life a campaign may have had more companies than can start one.
    const bool full = past.options().has_campaign() && plan.seats_size() == campaign::most_at_once;
    if (seat.side() != world_side && !full) add_seat(plan, seat.side(), seat.player());
  }
  std::string made;
  Verdict verdict = create_match(plan, &made);
  if (!verdict) room.offer_rematch(made);
  return verdict;
}

}  // namespace othismos
