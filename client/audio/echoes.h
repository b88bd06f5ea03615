// The room that sounds are heard in: four delays that feed one another.
#pragma once

#include <vector>

#include "client/audio/audio_block.h"

namespace othismos {

class Echoes {
 public:
  Echoes();

  // `room` is from 0, the open air, to 1, a cavern.
  void add_to(AudioBlock& block, float room);

 private:
  struct Delay {
    std::vector<float> samples;
    std::size_t at = 0;
    float dulled = 0;

    float oldest() const { return samples[at]; }
    void push(float sample) {
      samples[at] = sample;
      if (++at == samples.size()) at = 0;
    }
  };

  std::array<Delay, 3> diffusers_;
  std::array<Delay, 4> walls_;
};

}  // namespace othismos
