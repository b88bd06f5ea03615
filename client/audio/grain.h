// One synthesised layer of a sound, while it sounds.
#pragma once

#include <complex>

#include "client/audio/audio_block.h"
#include "shared/staging/sound.h"

namespace othismos {

// How one playing differs from what its recipe says.
struct Inflection {
  float gain = 1;
  float pitch = 1;
  float stretch = 1;
  float pan = 0;
};

// A state-variable filter, which stays stable while it is swept. Its gain at the peak is 1.
class BandFilter {
 public:
  void tune(float hertz, float narrow);
  float operator()(float in) {
    const float band = first_ * band_ + second_ * (in - low_);
    low_ += 2 * slope_ * band;
    band_ = 2 * band - band_;
    return damping_ * band;
  }

 private:
  float slope_ = 0;
  float damping_ = 0;
  float first_ = 0;
  float second_ = 0;
  float band_ = 0;
  float low_ = 0;
};

class Grain {
 public:
  // The layer must outlive it. One that is endless rises, and then holds.
  Grain(const SoundLayer& layer, Inflection inflection, bool endless, std::uint32_t seed);

  void add_to(AudioBlock& sum);
  bool done() const { return !endless_ && seconds_ >= length_; }

 private:
  // Pitch and level are worked out once for each.
  using Slice = std::array<float, 32>;

  float share() const;
  float envelope() const;
  float next_drift();
  Slice hiss(float hertz);
  Slice ring(float hertz);
  Slice growl(float hertz);

  const SoundLayer* layer_;
  Inflection inflection_;
  bool endless_;
  Jitter jitter_;
  float length_;
  double seconds_ = 0;
  float gain_ = 0;
  std::array<float, 2> drift_ends_;
  float drift_share_ = 0;
  std::array<BandFilter, 3> filters_;
  std::array<std::complex<float>, 6> partials_;
  float cycle_ = 0;  // These three are of a voice's present cycle.
  float cycle_pitch_ = 1;
  float cycle_gain_ = 1;
};

}  // namespace othismos
