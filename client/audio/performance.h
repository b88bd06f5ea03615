// One score being played, round and round, and never twice quite alike.
#pragma once

#include <map>

#include "client/audio/orchestra.h"
#include "shared/staging/score.h"

namespace othismos {

class Performance {
 public:
  // The orchestra must outlive it. It begins `from` seconds into the score, which must have notes.
  Performance(std::shared_ptr<const Composition> score, Orchestra& orchestra, double from,
              float first_intensity, std::uint32_t seed);

  const std::shared_ptr<const Composition>& score() const { return score_; }
  // When the section that it has reached begins.
  double section_start() const;
  AudioBlock render();

  float intensity;

 private:
  struct Musician {
    float presence = 0;  // From 0 to 1, as its layer comes in.
    float breath = 1;
    double note_start = 0;
    float note_length = 0;
  };

  void look_ahead();
  void strike(const ScoreNote& note);
  void shape(int voice);

  std::shared_ptr<const Composition> score_;
  Orchestra& orchestra_;
  Jitter jitter_;
  std::vector<Musician> musicians_;
  std::multimap<double, const ScoreNote*> due_;
  std::size_t next_ = 0;
  double now_ = 0;   // In seconds, which go on counting when the score goes back.
  double laps_ = 0;  // What to add to the next note's time for that.
};

}  // namespace othismos
