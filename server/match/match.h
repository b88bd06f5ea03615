// A match under way: numbered steps, its dice, and where each seat has got to. It does no input
// or output.
#pragma once

#include "server/content/load.h"
#include "server/modes/activity.h"

namespace othismos {

// Each die's sides, and the face that it showed.
using Rolls = std::vector<std::pair<int, int>>;

class Match {
 public:
  using EditionPointer = std::shared_ptr<const Edition>;

  // Starts it. That is its first step.
  Match(EditionPointer edition, const stored::Match& record, std::string_view dice_key,
        const Parties& parties);

  // Starts it at a position that another match reached.
  Match(EditionPointer edition, const stored::Match& record, std::string_view dice_key,
        Activity::Pointer position);
  // Takes it up again from its journal.
  Match(EditionPointer edition, const stored::Match& record, std::string_view dice_key,
        std::span<const stored::Entry> entries);

  bool already_applied(Seat seat, const wire::Command& command) const;
  Verdict check(Seat seat, const wire::Command& command) const;

  // For a player who joins under way.
  void add_seat(Side side) { seats_.push_back({side}); }

  // Takes a step. If the rules throw, nothing has changed.
  void play(Seat seat, const wire::Command& command);

  // Takes a step as the journal has it, with no rules and no dice.
  void follow(const stored::Entry& entry);

  // These four tell of the latest step.
  const Cues& cues() const { return cues_; }
  stored::Entry entry() const;
  wire::Update delta(Sight sight) const;
  bool one_delta_for_all() const { return before_ && now_->open_since(*before_, cues_); }

  wire::Update snapshot(Sight sight) const;

  // The part of an update that is for one seat alone, as a frame's bytes. With no part of a
  // prompt named, it has none.
  std::string own_part(Seat seat, std::optional<wire::GetDetails::Part> prompt) const;

  wire::Previewed preview(Seat seat, const wire::Command& command) const;

  // An empty command, numbered as the seat's next.
  wire::Command numbered(Seat seat) const;

  // Works out an AI seat's command, on any thread, at any later time.
  std::function<wire::Command()> thinker(Seat seat, const Tactics& tactics) const;

  const Activity& activity() const { return *now_; }
  const Activity::Pointer& position() const { return now_; }
  std::uint64_t sequence() const { return sequence_; }
  // The sequence at which the seat's present decision arose.
  std::uint64_t asked_at(Seat seat) const { return seats_[seat.value].asked_at; }
  int seats() const { return count(seats_); }
  Side side_of(Seat seat) const { return seats_[seat.value].side; }

 private:
  struct Progress {
    Side side = Side::first;
    std::uint64_t last_command = 0;
    std::uint64_t asked_at = 1;
  };

  Match(EditionPointer edition, const stored::Match& record, std::string_view dice_key);
  void take_place_of(const stored::Entry& entry);
  wire::Update update(const Activity* before, const Cues& cues, Sight sight) const;

  EditionPointer edition_;
  std::string id_;
  SecretDice::Key key_{};
  std::uint64_t drawn_ = 0;
  std::uint64_t sequence_ = 1;
  std::vector<Progress> seats_;
  Activity::Pointer now_;

  Activity::Pointer before_;
  Seat mover_;
  wire::Command command_;
  Cues cues_;
  Rolls rolls_;
};

}  // namespace othismos
