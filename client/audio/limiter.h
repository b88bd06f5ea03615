// Keeps sound under a ceiling, and keeps it from staying loud for long.
#pragma once

#include "client/audio/audio_block.h"

namespace othismos {

class Limiter {
 public:
  // About -2.5 dB, which leaves room for the peaks between samples.
  static constexpr float ceiling = 0.75F;
  // A mean square: about -12 dB.
  static constexpr float most_power = 0.06F;

  // Returns the block before this one, so that the gain is down by the time a peak comes.
  AudioBlock operator()(const AudioBlock& block);

 private:
  AudioBlock held_{};
  float held_peak_ = 0;
  float power_ = 0;
  float gain_ = 1;
};

}  // namespace othismos
