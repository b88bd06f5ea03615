#include "client/audio/recording.h"

#include <ebur128.h>

#include <fstream>

namespace othismos {
namespace {

double level_of(std::span<const float> samples) {
  double power = 1e-9;
  for (const float sample : samples) power += sample * sample;
  return 10 * std::log10(power / static_cast<double>(samples.size() + 1));
}

void append_little_endian(std::string& bytes, std::size_t value, int size) {
  for (; size > 0; --size, value >>= 8U) bytes += static_cast<char>(value & 0xFFU);
}

}  // namespace

void Recording::record(Mixer& mixer, double seconds) {
  for (auto blocks = std::lround(seconds / block_seconds); blocks > 0; --blocks) {
    const AudioBlock block = mixer.render();
    samples.insert(samples.end(), block.begin(), block.end());
  }
}

void Recording::record_to_silence(Mixer& mixer) {
  constexpr double longest = 30;
  record(mixer, 1);
  while (seconds() < longest && level_of(between(seconds() - 1, seconds())) > -80)
    record(mixer, 0.25);
}

double Recording::seconds() const { return static_cast<double>(samples.size()) / 2 / sample_rate; }

void Recording::save_wav(const std::filesystem::path& file) const {
  constexpr std::size_t frame_bytes = 4;
  std::string bytes = "RIFF";
  append_little_endian(bytes, 36 + 2 * samples.size(), 4);
  bytes += "WAVEfmt ";
  append_little_endian(bytes, 16, 4);
  append_little_endian(bytes, 1, 2);  // Plain samples,
  append_little_endian(bytes, 2, 2);  // in two channels.
  append_little_endian(bytes, sample_rate, 4);
  append_little_endian(bytes, sample_rate * frame_bytes, 4);
  append_little_endian(bytes, frame_bytes, 2);
  append_little_endian(bytes, 16, 2);
  bytes += "data";
  append_little_endian(bytes, 2 * samples.size(), 4);
  for (const float sample : samples)
    append_little_endian(bytes, static_cast<std::uint16_t>(to_16_bits(sample)), 2);
  if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
    throw std::runtime_error(file.string() + " can't be written.");
}

Recording::Loudness Recording::loudness() const {
  ebur128_state* meter = ebur128_init(2, sample_rate, EBUR128_MODE_I | EBUR128_MODE_TRUE_PEAK);
  if (!meter) throw std::bad_alloc();
  Loudness found{.loudest = -HUGE_VAL};
  constexpr double stride = 0.05;
  for (int part = 0; part * stride < seconds(); ++part) {
    const std::span some = between(part * stride, (part + 1) * stride);
    ebur128_add_frames_float(meter, some.data(), some.size() / 2);
    double moment = 0;
    ebur128_loudness_momentary(meter, &moment);
    found.loudest = std::max(found.loudest, moment);
  }
  ebur128_loudness_global(meter, &found.integrated);
  double left = 0;
  double right = 0;
  ebur128_true_peak(meter, 0, &left);
  ebur128_true_peak(meter, 1, &right);
  found.true_peak = 20 * std::log10(std::max(left, right));
  ebur128_destroy(&meter);
  return found;
}

Recording::Step Recording::step_at(double at) const {
  Step step{std::abs(level_of(between(at, at + 1)) - level_of(between(at - 1, at)))};
  const std::span near = between(at - 0.02, at + 0.02);
  for (std::size_t index = 2; index < near.size(); ++index)
    step.waveform = std::max<double>(step.waveform, std::abs(near[index] - near[index - 2]));
  return step;
}

Recording::Step Recording::largest_step(double from, double to) const {
  constexpr double stride = 0.04;
  Step largest;
  for (int moment = 0; from + moment * stride < to; ++moment) {
    const Step step = step_at(from + moment * stride);
    largest = {std::max(largest.level, step.level), std::max(largest.waveform, step.waveform)};
  }
  return largest;
}

std::span<const float> Recording::between(double from, double to) const {
  const auto index = [&](double at) {
    return std::min<std::size_t>(samples.size(), 2 * std::lround(std::max(0.0, at) * sample_rate));
  };
  return std::span(samples).subspan(index(from), index(to) - index(from));
}

}  // namespace othismos
