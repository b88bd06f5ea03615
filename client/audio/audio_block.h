// What all the parts of the mixer share.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace othismos {

constexpr int sample_rate = 44'100;
constexpr int block_frames = 128;
constexpr float block_seconds = static_cast<float>(block_frames) / sample_rate;
constexpr float half_circle = std::numbers::pi_v<float>;

// Sound is made a block at a time: the left and right of each frame, in turn. Full scale is 1.
using AudioBlock = std::array<float, std::size_t{2} * block_frames>;

inline float from_decibels(float decibels) { return std::pow(10.F, decibels / 20); }
inline float from_semitones(float semitones) { return std::exp2(semitones / 12); }

inline std::int16_t to_16_bits(float sample) {
  return static_cast<std::int16_t>(std::lrint(32'767 * std::clamp(sample, -1.F, 1.F)));
}

inline float approach(float value, float goal, float most) {
  return value + std::clamp(goal - value, -most, most);
}

// The gain slides across the block, since a step would click.
inline void add_block(const AudioBlock& source, float from, float to, AudioBlock& sum) {
  const float step = (to - from) / block_frames;
  for (std::size_t index = 0; index < sum.size(); index += 2) {
    from += step;
    sum[index] += from * source[index];
    sum[index + 1] += from * source[index + 1];
  }
}

class Jitter {
 public:
  explicit Jitter(std::uint32_t seed) : state_(seed * 2'654'435'761U | 1U) {}

  std::uint32_t bits() {
    state_ ^= state_ << 13U;
    state_ ^= state_ >> 17U;
    state_ ^= state_ << 5U;
    return state_;
  }
  // From -1 to 1.
  float operator()() { return static_cast<float>(bits()) * 0x1p-31F - 1; }

 private:
  std::uint32_t state_;
};

}  // namespace othismos
