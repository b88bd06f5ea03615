#include "client/audio/limiter.h"

#include <utility>

namespace othismos {

AudioBlock Limiter::operator()(const AudioBlock& block) {
  constexpr float power_seconds = 0.4F;
  constexpr float recovery_seconds = 0.25F;
  float peak = 0;
  float power = 1e-12F;  // Never so small as to be slow to compute with.
  for (const float sample : block) {
    peak = std::max(peak, std::abs(sample));
    power += sample * sample;
  }
  power_ += (power / static_cast<float>(block.size()) - power_) * block_seconds / power_seconds;
  const float gain = std::min({gain_ + (1 - gain_) * block_seconds / recovery_seconds,
                               ceiling / std::max({peak, held_peak_, ceiling}),
                               std::sqrt(most_power / std::max(power_, most_power))});
  AudioBlock limited{};
  add_block(held_, std::exchange(gain_, gain), gain, limited);
  held_ = block;
  held_peak_ = peak;
  return limited;
}

}  // namespace othismos
