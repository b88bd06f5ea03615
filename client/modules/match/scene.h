// A match as it is shown: it trails the server's, and plays the cues between them one by one.
#pragma once

#include <functional>

#include "client/link/playback.h"

namespace othismos {

struct Timing {
  float length = 0;
  float landing = 0;  // The share of its length after which its outcome shows.
};

// The Script says, for one mode, how long each cue takes and what it does to the view.
template <typename Script>
class Scene {
 public:
  using Cue = typename Script::Cue;
  using Shown = typename Script::Shown;

  // The cue that is being played.
  struct Beat {
    Cue cue;
    Timing timing;
    float seconds = 0;
    bool landed = false;
    int number = 0;  // One more than the last beat's.

    float share() const { return timing.length > 0 ? std::min(1.F, seconds / timing.length) : 1; }
  };

  void push(const wire::Update& update) { playback_.push(update); }

  // The witness hears each cue as its outcome shows.
  void advance(float seconds, const std::function<void(const Cue&)>& witness) {
    while (beat_ || begin_beat()) {
      Beat& beat = beat_.value();
      beat.seconds += seconds;
      if (beat.share() >= beat.timing.landing && !std::exchange(beat.landed, true)) {
        Script::land(beat.cue, view_, next_);
        witness(beat.cue);
      }
      if (beat.seconds < beat.timing.length) return;
      seconds = beat.seconds - beat.timing.length;
      beat_.reset();
    }
  }

  bool caught_up() const { return !beat_ && cues_.empty() && playback_.backlog() == 0; }
  const Shown& view() const { return view_; }
  const std::optional<Beat>& beat() const { return beat_; }

 private:
  bool begin_beat() {
    while (cues_.empty()) {
      if (std::exchange(behind_next_, false)) view_ = next_;
      const auto update = playback_.advance();
      if (!update) return false;
      next_ = Shown(playback_.shown());
      behind_next_ = true;
      if (update->snapshot()) view_ = next_;
      for (const wire::Cue& cue : update->cues()) cues_.push_back(Script::cue_in(cue));
    }
    beat_ = {
        .cue = cues_.front(), .timing = Script::begin(cues_.front(), view_), .number = ++beats_};
    cues_.pop_front();
    return true;
  }

  Playback playback_;
  Shown view_;
  Shown next_;  // As the update in hand leaves it.
  bool behind_next_ = false;
  std::deque<Cue> cues_;
  std::optional<Beat> beat_;
  int beats_ = 0;
};

}  // namespace othismos
