#include "client/window/speakers.h"

#include <cmath>
#include <numbers>
#include <random>
#include <utility>
#include <vector>

#include "client/window/lyre.h"

namespace othismos {
namespace {

// Each gives the wave at `t` seconds after it starts.
double tone(double t, double hertz, double decay) {
  return t < 0 ? 0 : std::sin(2 * std::numbers::pi * hertz * t) * std::exp(-decay * t);
}

// Struck bronze rings at pitches that are no multiples of each other.
double bronze(double t, double hertz) {
  return (tone(t, hertz, 14) + tone(t, 1.59 * hertz, 18) + tone(t, 2.65 * hertz, 26)) / 3;
}

// A drum's pitch sags as it dies.
double thud(double t) { return tone(t, 55 + 60 * std::exp(-18 * std::max(0.0, t)), 7); }

// `wave(t, rumble)` is given static with its hiss filtered off.
void render(sf::SoundBuffer& buffer, double seconds, const auto& wave) {
  std::minstd_rand chance;
  std::vector<sf::Int16> samples(static_cast<std::size_t>(seconds * sample_rate));
  double rumble = 0;
  for (double t = 0; sf::Int16 & sample : samples) {
    rumble += 0.12 * (std::uniform_real_distribution(-4.0, 4.0)(chance) - rumble);
    const double fade = std::min(1.0, 20 * (seconds - t));
    sample = static_cast<sf::Int16>(20'000 * fade * std::tanh(wave(t, rumble)));
    t += 1.0 / sample_rate;
  }
  buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
}

}  // namespace

Speakers::Speakers(const Preferences& preferences) : preferences_(preferences) {
  render(buffers_[0], 0.3, [](double t, double) { return 0.35 * bronze(t, 620); });
  render(buffers_[1], 0.3,
         [](double t, double rumble) { return 0.5 * (thud(t) + rumble * std::exp(-30 * t)); });
  // A roar swells; the shields meet, one after another; feet scrape.
  render(buffers_[2], 1.7, [](double t, double rumble) {
    const double hit = t - 0.6;
    const double roar = hit < 0 ? t * t : 0.5 * std::exp(-2.2 * hit) * (1 + 0.4 * std::sin(44 * t));
    return rumble * roar + 1.6 * thud(hit) + 0.8 * thud(hit - 0.22) + bronze(hit, 310) +
           0.7 * bronze(hit - 0.05, 405) + 0.5 * bronze(hit - 0.12, 353);
  });
  // Two strings of a lyre, a fifth apart.
  render(buffers_[3], 1.1, [](double t, double) {
    const auto string = [](double since, double hertz) {
      return tone(since, hertz, 5) + 0.4 * tone(since, 2 * hertz, 9);
    };
    return 0.3 * (string(t, 440) + string(t - 0.16, 660));
  });
  render(buffers_[4], 0.15, [](double t, double rumble) {
    return 0.4 * (tone(t, 900, 60) + rumble * std::exp(-70 * t));
  });
  render(buffers_[5], 0.4,
         [](double t, double) { return 0.25 * (bronze(t, 2100) + bronze(t - 0.07, 2600)); });
  render(buffers_[6], 0.7, [](double t, double rumble) {
    return 0.2 * (tone(t, 500 + 700 * t, 4) + tone(t, 750 + 1050 * t, 5) +
                  0.3 * rumble * std::exp(-5 * t));
  });
  render(buffers_[7], 0.6,
         [](double t, double) { return 0.6 * thud(t) + 0.3 * bronze(t - 0.08, 240); });
  for (std::size_t index = 0; index < voices_.size(); ++index)
    voices_[index].setBuffer(buffers_[index]);
}

void Speakers::play(const Noise& noise) {
  constexpr std::array<std::string_view, 8> names{"parry", "blow",  "shove", "chime",
                                                  "clack", "coins", "spell", "fall"};
  const auto* known = std::ranges::find_first_of(names, noise.names);
  if (muted || preferences_.effects == 0 || known == names.end()) return;
  sf::Sound& voice = voices_[known - names.begin()];
  voice.setVolume(static_cast<float>(preferences_.effects));
  voice.play();
}

void Speakers::update() {
  const int wanted = muted ? 0 : preferences_.music;
  if (std::exchange(music_, wanted) == wanted) return;
  if (wanted == 0) return lyre_.pause();
  if (!lyre_.getBuffer()) {
    const std::vector<std::int16_t> samples = lyre_tune();
    tune_.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
    lyre_.setBuffer(tune_);
    lyre_.setLoop(true);
  }
  lyre_.setVolume(static_cast<float>(wanted));
  if (lyre_.getStatus() != sf::Sound::Playing) lyre_.play();
}

}  // namespace othismos
