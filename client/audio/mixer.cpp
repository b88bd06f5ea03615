#include "client/audio/mixer.h"

#include <utility>

namespace othismos {
namespace {

constexpr float volume_step = block_seconds / 0.04F;
constexpr float longest_echo = 3;

}  // namespace

Mixer::Mixer(const std::filesystem::path& font, std::uint32_t seed)
    : jitter_(seed), orchestras_{Orchestra(font), Orchestra(font)}, soloists_{Orchestra(font)} {}

void Mixer::set(Programme programme) {
  for (const auto& deck : music_.decks()) {
    if (deck.source) bookmarks_[deck.key] = deck.source->section_start();
  }
  std::erase_if(bookmarks_, [](const auto& mark) { return mark.first.expired(); });
  programme_ = std::move(programme);
}

void Mixer::play(const FoundSound& sound, float pan, float delay) {
  if (!sound.recipe || programme_.effects == 0) return;
  if (!sounds_) sounds_.emplace(soloists_, jitter_.bits());
  sounds_->play(sound, pan, delay);
}

AudioBlock Mixer::render() {
  AudioBlock sum{};
  const float music =
      std::exchange(music_gain_, approach(music_gain_, programme_.music, volume_step));
  if (music + music_gain_ > 0) add_block(music_limiter_(render_music()), music, music_gain_, sum);
  const float effects =
      std::exchange(effects_gain_, approach(effects_gain_, programme_.effects, volume_step));
  if (effects + effects_gain_ > 0)
    add_block(effects_limiter_(render_effects()), effects, effects_gain_, sum);
  // Otherwise what was cut off would go on when the volume came back.
  if (effects > 0 && effects_gain_ == 0) {
    sounds_.reset();
    soloists_.orchestra.reset(0);
  }
  return limiter_(sum);
}

AudioBlock Mixer::render_music() {
  const Piece& score = programme_.score;
  const auto start = [&](std::optional<Performance>& performance, std::size_t deck) {
    const double from = score->loop_start > 0 ? 0 : bookmarks_[score];
    performance.emplace(score, orchestras_.at(deck), from, programme_.intensity, jitter_.bits());
  };
  return music_.render(score, start, [&](Performance& performance) {
    // One that is on its way out keeps its layers.
    if (performance.score() == score) performance.intensity = programme_.intensity;
    return performance.render();
  });
}

AudioBlock Mixer::render_effects() {
  const FoundSound& ambience = programme_.ambience;
  const auto start = [&](std::optional<Foley>& foley, std::size_t /*deck*/) {
    foley.emplace(soloists_, jitter_.bits()).sustain(ambience);
  };
  AudioBlock sum = ambience_.render(ambience, start, [](Foley& foley) { return foley.render(); });
  echo_seconds_ = ambience_.silent() ? std::max(0.F, echo_seconds_ - block_seconds) : longest_echo;
  if (sounds_ && !sounds_->idle()) {
    add_block(sounds_->render(), 1, 1, sum);
    echo_seconds_ = longest_echo;
  }
  if (soloists_.orchestra.sounding()) {
    add_block(soloists_.orchestra.render(), 1, 1, sum);
    echo_seconds_ = longest_echo;
  }
  room_ = approach(room_, ambience.recipe ? ambience.recipe->room : 0, block_seconds);
  if (echo_seconds_ > 0) echoes_.add_to(sum, room_);
  return sum;
}

}  // namespace othismos
