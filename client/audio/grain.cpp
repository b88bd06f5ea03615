#include "client/audio/grain.h"

namespace othismos {
namespace {

// Each kind of layer is made at a power of about 1, and brought down to this.
constexpr float grain_gain = 0.1F;
constexpr float highest_hertz = 10'000;
constexpr float longest_grain = 10;

float glide(const std::vector<float>& hertz, float share) {
  const float along = share * static_cast<float>(hertz.size() - 1);
  const auto from = static_cast<std::size_t>(along);
  if (from + 1 >= hertz.size()) return hertz.back();
  return hertz[from] * std::pow(hertz[from + 1] / hertz[from], along - static_cast<float>(from));
}

float eased(float share) { return share * share * (3 - 2 * share); }

float sway(float hertz, double seconds) {
  if (hertz == 0) return 0;
  const double cycles = hertz * seconds;
  return std::sin(2 * half_circle * static_cast<float>(cycles - std::floor(cycles)));
}

}  // namespace

void BandFilter::tune(float hertz, float narrow) {
  slope_ = std::tan(half_circle * std::min(hertz, highest_hertz) / sample_rate);
  damping_ = 1 / narrow;
  first_ = 1 / (1 + slope_ * (slope_ + damping_));
  second_ = slope_ * first_;
}

Grain::Grain(const SoundLayer& layer, Inflection inflection, bool endless, std::uint32_t seed)
    : layer_(&layer),
      inflection_(inflection),
      endless_(endless),
      jitter_(seed),
      length_(std::min(longest_grain, (layer.rise + layer.hold + layer.fall) * inflection.stretch)),
      drift_ends_{jitter_(), jitter_()} {
  partials_.fill(1);
}

void Grain::add_to(AudioBlock& sum) {
  const SoundLayer& layer = *layer_;
  const float angle = (inflection_.pan + 1) * half_circle / 4;
  const float left = std::numbers::sqrt2_v<float> * std::cos(angle);
  const float right = std::numbers::sqrt2_v<float> * std::sin(angle);
  for (auto* out = sum.begin(); out != sum.end();) {
    seconds_ += static_cast<double>(Slice().size()) / sample_rate;
    const float drift = next_drift();
    const float bend = layer.vibrato[1] * sway(layer.vibrato[0], seconds_) + layer.drift[2] * drift;
    const float hertz =
        std::clamp(glide(layer.hertz, share()) * inflection_.pitch * from_semitones(bend), 20.F,
                   highest_hertz);
    const float gain = grain_gain * inflection_.gain * envelope() *
                       (1 - layer.flutter[1] * (1 - sway(layer.flutter[0], seconds_)) / 2) *
                       (1 - layer.drift[1] * (1 - drift) / 2);
    Slice slice;
    switch (layer.kind) {
      case SoundLayer::Kind::tone: slice = ring(hertz); break;
      case SoundLayer::Kind::voice: slice = growl(hertz); break;
      default: slice = hiss(hertz);
    }
    const float step = (gain - gain_) / static_cast<float>(slice.size());
    for (const float sample : slice) {
      gain_ += step;
      *out++ += left * gain_ * sample;
      *out++ += right * gain_ * sample;
    }
    gain_ = gain;
  }
}

float Grain::share() const {
  return endless_ ? 0 : std::min(1.F, static_cast<float>(seconds_) / length_);
}

float Grain::envelope() const {
  const SoundLayer& layer = *layer_;
  if (endless_) return eased(std::min(1.F, static_cast<float>(seconds_) / layer.rise));
  const float whole = layer.rise + layer.hold + layer.fall;
  const float at = share() * whole;
  if (at < layer.rise) return eased(at / layer.rise);
  const float left = std::min(1.F, (whole - at) / layer.fall);
  return left * left * left;
}

float Grain::next_drift() {
  drift_share_ += layer_->drift[0] * static_cast<float>(Slice().size()) / sample_rate;
  if (drift_share_ >= 1) {
    drift_share_ -= 1;
    drift_ends_ = {drift_ends_[1], jitter_()};
  }
  return std::lerp(drift_ends_[0], drift_ends_[1], eased(drift_share_));
}

// Two filters in a row, since one alone would leave a hiss over every rumble.
Grain::Slice Grain::hiss(float hertz) {
  filters_[0].tune(hertz, layer_->narrow);
  filters_[1].tune(hertz, layer_->narrow);
  const float band = half_circle / 4 * hertz / layer_->narrow;
  const float gain = std::sqrt(1.5F * sample_rate / band);
  Slice slice;
  for (float& sample : slice) sample = gain * filters_[1](filters_[0](jitter_()));
  return slice;
}

// The higher a partial, the weaker it is and the sooner it dies.
Grain::Slice Grain::ring(float hertz) {
  Slice slice{};
  float gain = 1.2F;
  for (std::size_t index = 0; index < layer_->partials.size(); ++index) {
    const float partial = hertz * layer_->partials[index];
    if (partial > highest_hertz) continue;
    const std::complex<float> turn = std::polar(1.F, 2 * half_circle * partial / sample_rate);
    std::complex<float> phase = partials_.at(index);
    for (float& sample : slice) {
      phase *= turn;
      sample += gain * phase.imag();
    }
    partials_.at(index) = phase * (1.5F - std::norm(phase) / 2);
    gain *= 0.75F * (1 - 0.7F * share());
  }
  return slice;
}

// A sawtooth for the vocal folds, each of whose cycles differs, and a filter for each formant.
Grain::Slice Grain::growl(float hertz) {
  const SoundLayer& layer = *layer_;
  const float mouth = std::sqrt(inflection_.pitch) * (0.8F + 0.2F * std::sqrt(envelope()));
  for (std::size_t index = 0; index < layer.formants.size(); ++index)
    filters_.at(index).tune(layer.formants[index] * mouth, 5);
  Slice slice{};
  for (float& sample : slice) {
    const float step = hertz * cycle_pitch_ / sample_rate;
    cycle_ += step;
    if (cycle_ >= 1) {
      cycle_ -= 1;
      cycle_pitch_ = 1 + 0.15F * layer.rough * jitter_();
      cycle_gain_ = 1 + 0.8F * layer.rough * jitter_();
    }
    // Its edge is rounded over two samples, or it would alias.
    const float edge = std::max(0.F, 1 - std::min(cycle_, 1 - cycle_) / step);
    const float saw = 2 * cycle_ - 1 + (cycle_ < 0.5F ? 1.F : -1.F) * edge * edge;
    const float breath = (0.1F + layer.rough) * cycle_ * jitter_();
    for (std::size_t index = 0; index < layer.formants.size(); ++index)
      sample += 6 * filters_[index](cycle_gain_ * saw + breath);
  }
  return slice;
}

}  // namespace othismos
