#pragma once

#include <deque>

#include "shared/view.h"

namespace othismos {

// The shown view of a match. It trails the latest one while a screen plays the cues between them.
class Playback {
 public:
  void push(const wire::Update& update) { waiting_.push_back(update); }

  // Patches the shown view with the next update, and hands that over for its cues to be played.
  std::optional<wire::Update> advance() {
    if (waiting_.empty()) return std::nullopt;
    wire::Update update = std::move(waiting_.front());
    waiting_.pop_front();
    shown_.patch(update);
    return update;
  }

  const MatchView& shown() const { return shown_; }
  int backlog() const { return static_cast<int>(waiting_.size()); }

 private:
  MatchView shown_;
  std::deque<wire::Update> waiting_;
};

}  // namespace othismos
