// One match and the people in it. It hands each event to its present phase, and then moves on to
// the next phase, or sets the AI to thinking, if the event calls for that.
#pragma once

#include "server/match/ended.h"
#include "server/match/open_table.h"
#include "server/match/under_way.h"

namespace othismos {

class Room : public std::enable_shared_from_this<Room> {
 public:
  Room(RoomServices& services, RoomPast past);

  MatchId id() const { return {record().id()}; }
  const stored::Match& record() const { return state_.record; }
  const FanOut& company() const { return state_.fan_out; }
  bool over() const { return record().status() == wire::Table::OVER; }
  bool loaded() const { return state_.match.has_value(); }
  bool halted() const { return state_.halted; }
  const Match::EditionPointer& edition() const { return state_.edition; }
  Poster poster() const;

  template <typename Event>
  Verdict hear(const PeerPointer& peer, const Event& event);

  // Everyone is ready, and it waits only for what they bring.
  bool ready_to_begin() const;
  // `marked` is its own record, with the ratings and the parties that are at stake.
  void begin(stored::Match marked, Parties parties, const Activity::Pointer& position);

  // Called each second.
  void tick();
  // Gives the clocks back a time for which nobody could play.
  void excuse(Moment lost);
  // It is no longer this shard's, so a move that the AI has in hand is dropped.
  void retire() { retired_ = true; }
  // Ends it with no result.
  void abandon();
  // Gives up the account's seat, and takes its name off the match.
  void forget(const AccountId& account);
  // An empty id withdraws the offer.
  void offer_rematch(const MatchId& match);

  // Since when nobody has been here and nothing has happened; nothing, while it has work in hand.
  std::optional<Moment> deserted_since() const;
  // When, if it stays deserted, `wake` is to be called.
  Moment wake_at() const;
  void wake();
  // Someone was cut off from it, and may yet come back to see how it ended.
  bool awaits_return() const { return cut_off_; }

 private:
  RoomPhase& phase();
  void advance();
  bool is_decided() const;
  void finish();
  void count_result();
  void think();

  RoomState state_;
  std::variant<OpenTable, UnderWay, Ended> phase_;
  Moment last_stirred_;
  int ticks_ = 0;
  bool thinking_ = false;
  bool retired_ = false;
  bool cut_off_ = false;
};

template <typename Event>
Verdict Room::hear(const PeerPointer& peer, const Event& event) {
  const auto take = [&](auto& present) -> Verdict {
    if constexpr (requires { present.on(peer, event); }) {
      return present.on(peer, event);
    } else {
      return present.refusal();
    }
  };
  cut_off_ = cut_off_ || std::is_same_v<Event, Drop>;
  Verdict verdict = std::visit(take, phase_);
  advance();
  return verdict;
}

}  // namespace othismos
