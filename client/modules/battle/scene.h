// The battle as it is shown: it trails the server's, and plays the cues between them one by one.
#pragma once

#include <functional>

#include "client/link/playback.h"
#include "client/link/skirmish_view.h"

namespace othismos {

class Scene {
 public:
  // The cue that is being played.
  struct Beat {
    wire::SkirmishCue cue;
    float length = 0;
    float landing = 0;  // The share of its length after which its outcome shows.
    float seconds = 0;
    bool landed = false;

    float share() const { return length > 0 ? std::min(1.F, seconds / length) : 1; }
  };

  // Hears each cue as its outcome shows.
  using Witness = std::function<void(const wire::SkirmishCue&)>;

  void push(const wire::Update& update) { playback_.push(update); }
  void advance(float seconds, const Witness& witness);

  bool caught_up() const { return !beat_ && cues_.empty() && playback_.backlog() == 0; }
  const SkirmishView& view() const { return view_; }
  const std::optional<Beat>& beat() const { return beat_; }

 private:
  bool begin_beat();
  void show_outcome(const wire::SkirmishCue& cue);
  void show_turn(int unit);

  Playback playback_;
  SkirmishView view_;
  SkirmishView next_;  // As the update in hand leaves it.
  bool behind_next_ = false;
  std::deque<wire::SkirmishCue> cues_;
  std::optional<Beat> beat_;
};

}  // namespace othismos
