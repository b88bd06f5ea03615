// A room's clocks and pauses, and when the AI takes a seat.
#include <future>

#include "server/match/room.h"
#include "server/match/seating.h"

namespace othismos {

Verdict Room::hand_over(const PeerPointer& peer, const wire::SetPlayer& order) {
  if (record_.status() == wire::Table::OPEN)
    return reseat(peer, [&](stored::Match& match) { return set_player(match, *peer, order); });
  if (auto refusal = check_playing(*peer)) return refusal;
  const bool ally = order.seat() >= 0 && order.seat() < record_.seats_size() &&
                    held({order.seat()}).side() == held(seat(*peer).value()).side();
  if (!ally || present({order.seat()}) || !record_.options().has_campaign() || by_post())
    return refuse(
        Refusal::NOT_ALLOWED,
        "The AI stands in at once only for an absent ally, in a campaign with no long clock.");
  set_away({order.seat()}, true);
  prod();
  return {};
}

Verdict Room::set_pause(const PeerPointer& peer, bool wanted) {
  if (auto refusal = check_playing(*peer)) return refusal;
  // One who goes on withdraws everyone's wish, or the next pause would need nobody's consent.
  for (stored::Seat& one : *record_.mutable_seats()) {
    if (!wanted && record_.has_paused_at()) one.set_wants_pause(false);
  }
  held(seat(*peer).value()).set_wants_pause(wanted);
  settle_pause();
  return {};
}

Verdict Room::set_autoplay(const PeerPointer& peer, bool on) {
  if (auto refusal = check_playing(*peer)) return refusal;
  const Seat own = seat(*peer).value();
  if (on && match().activity().bout_of(own) == 0)
    return refuse(Refusal::WRONG_TIME, "You are in no battle.");
  held(own).set_autoplay(on);
  save();
  announce(true);
  // The prompt goes, or comes back.
  send_snapshot(peer);
  prod();
  return {};
}

bool Room::tick(bool may_wake) {
  const bool quiet = host_.now() - last_stirred_ >= std::chrono::seconds(host_.patience().idleness);
  if (quiet && idle()) host_.release(*this);
  const bool deserted = !attended() && host_.now() - last_stirred_ >= std::chrono::days(2);
  if (deserted && record_.status() == wire::Table::OPEN) abandon();
  if (!under_way() || halted_) return false;
  gallery_.release(host_.outbox(), host_.now());
  mind_absentees();
  const bool wakes = !match_ && may_wake && seat_for_the_ai();
  if (match_ || wakes) prod();
  if (match_ && quiet && !thinking_ && !attended() && host_.outbox().durable()) sleep();
  return wakes;
}

Moment Room::now() const {
  return (record_.has_paused_at() ? Moment(record_.paused_at()) : host_.now()) -
         Moment(record_.paused_for());
}

void Room::settle_pause() {
  const auto consents = [](const stored::Seat& one) {
    return one.wants_pause() || one.player() != wire::PERSON || one.conceded() || one.away();
  };
  const bool paused = std::ranges::all_of(record_.seats(), consents) &&
                      std::ranges::any_of(record_.seats(), [](auto& one) {
                        return one.wants_pause() && !one.conceded();
                      });
  if (paused && !record_.has_paused_at()) record_.set_paused_at(host_.now().count());
  if (!paused && record_.has_paused_at()) {
    record_.set_paused_for(record_.paused_for() +
                           std::max<std::int64_t>(0, host_.now().count() - record_.paused_at()));
    record_.clear_paused_at();
  }
  save();
  announce(true);
  prod();
}

void Room::set_away(Seat seat, bool away) {
  if (!under_way() || held(seat).away() == away) return;
  held(seat).set_away(away);
  save();
  if (away) announce(true);
}

bool Room::watched_by_a_player() const {
  return std::ranges::any_of(
      players_, [&](const Player& player) { return !record_.seats(player.seat.value).conceded(); });
}

bool Room::by_post() const { return record_.terms().turn_seconds() >= 3600; }

void Room::mind_absentees() {
  const bool waiting = watched_by_a_player() && !record_.has_paused_at();
  for (Seat one; one.value < record_.seats_size(); ++one.value) {
    if (!waiting || !clocks_.awaits(one) || present(one) || held(one).player() != wire::PERSON) {
      missed_since_.erase(one);
      continue;
    }
    const Moment missed = host_.now() - missed_since_.try_emplace(one, host_.now()).first->second;
    if (clocks_.running() ? clocks_.late(one, now()) && !by_post()
                          : missed >= std::chrono::seconds(host_.patience().absence))
      set_away(one, true);
  }
}

std::optional<Seat> Room::seat_for_the_ai() const {
  for (Seat one; one.value < record_.seats_size(); ++one.value) {
    if (clocks_.awaits(one) && led_by_ai(one)) return one;
  }
  return std::nullopt;
}

// With every player gone and no clock, a match waits for them all.
bool Room::led_by_ai(Seat seat) const {
  const stored::Seat& one = record_.seats(seat.value);
  if (!under_way() || halted_ || record_.has_paused_at()) return false;
  return one.player() != wire::PERSON || one.autoplay() || clocks_.late(seat, now()) ||
         (one.away() && watched_by_a_player());
}

void Room::prod() {
  if (const auto one = thinking_ ? std::nullopt : seat_for_the_ai()) guarded([&] { think(*one); });
}

void Room::think(Seat seat) {
  const bool person = held(seat).player() == wire::PERSON;
  const Tactics tactics{.level = person ? wire::HARD_AI : held(seat).player(),
                        .cautious = person && !held(seat).autoplay()};
  const auto thought =
      std::make_shared<std::packaged_task<wire::Command()>>(match().thinker(seat, tactics));
  const auto act = [this, seat, thought, turn = match().activity().turn_of(seat)] {
    const wire::Command command = thought->get_future().get();
    if (!led_by_ai(seat) || !clocks_.awaits(seat)) return prod();
    // The seat of a campaign's monsters may have been called to another battle meanwhile.
    if (match().activity().turn_of(seat) != turn) return prod();
    const Verdict refusal = match().check(seat, command);
    // Someone else has played meanwhile, and the thought no longer holds.
    if (refusal && command.sequence() != match().sequence()) return prod();
    if (refusal) throw std::logic_error("the AI's command was refused: " + refusal->reason());
    step(seat, command, false);
  };
  thinking_ = true;
  host_.think([thought] { (*thought)(); },
              [room = shared_from_this(), act] {
                room->thinking_ = false;
                room->guarded(act);
              });
}

void Room::sleep() {
  // Only after the commit: until then the store would give an older version of it.
  host_.outbox().then([room = shared_from_this(), stirred = last_stirred_] {
    if (room->last_stirred_ != stirred || room->attended() || room->thinking_) return;
    room->match_.reset();
    room->public_snapshot_.reset();
    room->gallery_.drop_broadcast();
  });
}

}  // namespace othismos
