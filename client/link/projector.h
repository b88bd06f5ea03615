// Plays a replay, or the past of a match that is being watched, as if a server were sending it, so
// that the same screens serve.
#pragma once

#include "client/link/link.h"

namespace othismos {

// The side from which to open a replay of that table: the receiver's own if the table tells it, or
// else that of the player of that name, or else the first that a person played.
int side_to_watch(const wire::Table& table, const std::string& name);

class Projector {
 public:
  // The replay must have come from unpack_replay.
  Projector(wire::Replay replay, Link::Listener listener);

  // It stands still at the present of that match, and goes back so many steps once it has its past.
  Projector(const Feed& live, int steps_back, Link::Listener listener);

  // Whether it trails a match that goes on. It must then be given that match's frames.
  bool trails() const { return trails_; }
  void hear(const wire::ServerFrame& frame);

  const Feed& feed() const { return feed_; }
  const wire::Replay& replay() const { return replay_; }
  // The positions at which a campaign's battles begin.
  const std::vector<int>& battles() const { return battles_; }
  int position() const { return position_; }
  // While it sends steps that are to be told, but not acted out.
  bool rushing() const { return rushing_; }
  int last() const { return replay_.tracks(0).updates_size() - 1; }
  // Where that step of the match is, or the nearest to it.
  int position_of(std::uint64_t sequence) const;

  // These take effect at the next `run`, when no screen is in the middle of drawing.
  void seek(int position) { wanted_ = std::clamp(position, 0, last()); }
  void seek_by(int steps) { seek(wanted_.value_or(position_) + steps); }
  void change_sides();
  // Does nothing if the replay has no track for that side.
  void take_side(int side);

  // Sends the next step, if it is playing and the screen has shown the one before.
  void run(bool screen_is_ready);

  bool playing = true;
  int speed = 1;

 private:
  void take(const wire::Past& past);
  void send(wire::Update update);
  const wire::Update& step(int position) const { return replay_.tracks(side_).updates(position); }

  wire::Replay replay_;
  Link::Listener listener_;
  Feed feed_;
  std::vector<int> battles_;
  bool rushing_ = false;
  bool trails_ = false;
  int steps_owed_ = 0;
  std::optional<int> shown_side_;
  int side_ = 0;
  int position_ = 0;
  std::optional<int> wanted_ = 0;
};

}  // namespace othismos
