#include "client/window/lyre.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>
#include <string_view>
#include <utility>

namespace othismos {
namespace {

// The old Dorian octave, from E to E, tuned by pure fifths. A digit below is one of these strings.
constexpr std::array strings{1.0,     256.0 / 243, 32.0 / 27, 4.0 / 3,
                             3.0 / 2, 128.0 / 81,  16.0 / 9,  2.0};
constexpr double lowest_hertz = 329.6;
constexpr double seconds_a_beat = 0.36;

// Seven beats to a bar, as three, two and two. The bass is an octave lower.
constexpr std::string_view melody =
    "3..4.5."
    "4.32.3."
    "1..2.1."
    "0......"
    "3..4.5."
    "7.65.6."
    "4..3.2."
    "3......"
    "7..6.7."
    "5.67.4."
    "5..4.3."
    "4......"
    "3.45.3."
    "2.34.2."
    "1..2.1."
    "0......"
    "....4.3"
    "2...3.."
    "....2.1"
    "0...1.."
    "3..2.3."
    "5.43.1."
    "0......"
    ".......";
constexpr std::string_view bass =
    "0..3..."
    "0..4..."
    "1..3..."
    "0..4.7."
    "0..3..."
    "2..5..."
    "4..0..."
    "3..7.3."
    "3..7..."
    "1..5..."
    "2..6..."
    "0..4.7."
    "1..5..."
    "2..6..."
    "1..3..."
    "0..4.7."
    "0......"
    "2......"
    "3......"
    "0......"
    "1..5..."
    "3..1..."
    "0..4..."
    "7..4...";

// A plucked string is a ring of static that loses its edges each time round.
void pluck(std::vector<float>& tune, std::size_t start, double hertz, float force,
           std::minstd_rand& chance) {
  const double period = sample_rate / hertz - 0.5;
  std::vector<float> ring(static_cast<std::size_t>(period - 0.1));
  // An all-pass filter makes up the part of a sample that the ring is short by.
  const double short_by = period - static_cast<double>(ring.size());
  const auto tuning = static_cast<float>((1 - short_by) / (1 + short_by));
  for (float soft = 0; float& sample : ring)
    sample = soft += 0.4F * (std::uniform_real_distribution(-force, force)(chance) - soft);
  const float mean = std::reduce(ring.begin(), ring.end()) / static_cast<float>(ring.size());
  for (float& sample : ring) sample -= mean;
  float last = 0;
  float last_in = 0;
  float last_out = 0;
  for (std::size_t at = 0, place = 0; at < std::size_t{3} * sample_rate;
       ++at, place = place + 1 == ring.size() ? 0 : place + 1) {
    const float now = ring[place];
    const float in = 0.4975F * (now + std::exchange(last, now));
    ring[place] = last_out = tuning * (in - last_out) + std::exchange(last_in, in);
    tune[start + at < tune.size() ? start + at : start + at - tune.size()] += now;
  }
}

}  // namespace

std::vector<std::int16_t> lyre_tune() {
  constexpr auto beat = static_cast<std::size_t>(seconds_a_beat * sample_rate);
  std::minstd_rand chance;
  std::vector<float> tune(melody.size() * beat);
  for (std::size_t at = 0; at < melody.size(); ++at) {
    // The thumb falls a little before the finger.
    if (bass[at] != '.')
      pluck(tune, at * beat, lowest_hertz / 2 * strings[bass[at] - '0'], 0.4F, chance);
    if (melody[at] != '.')
      pluck(tune, at * beat + 300 + chance() % 300, lowest_hertz * strings[melody[at] - '0'],
            at % 7 == 0 ? 0.8F : 0.6F, chance);
  }
  std::vector<std::int16_t> samples(tune.size());
  const float loudest =
      std::abs(std::ranges::max(tune, {}, [](float wave) { return std::abs(wave); }));
  std::ranges::transform(tune, samples.begin(), [&](float wave) {
    return static_cast<std::int16_t>(30'000 * wave / loudest);
  });
  return samples;
}

}  // namespace othismos
