// All that is heard: the music, the ambience and the sounds. It has no device, clock or thread.
#pragma once

#include "client/audio/cross_fade.h"
#include "client/audio/echoes.h"
#include "client/audio/foley.h"
#include "client/audio/limiter.h"
#include "client/audio/performance.h"

namespace othismos {

// What goes on until it is changed.
struct Programme {
  std::shared_ptr<const Composition> score;
  FoundSound ambience;
  float intensity = 0;
  float music = 1;    // These two are gains. What is at 0 is not worked out at all.
  float effects = 1;  // The ambience's too.
};

class Mixer {
 public:
  // Throws std::runtime_error if the font can't be read.
  Mixer(const std::filesystem::path& font, std::uint32_t seed);

  void set(Programme programme);
  void play(const FoundSound& sound, float pan = 0, float delay = 0);
  AudioBlock render();

 private:
  using Piece = std::shared_ptr<const Composition>;

  AudioBlock render_music();
  AudioBlock render_effects();

  Jitter jitter_;
  std::array<Orchestra, 2> orchestras_;  // One for each deck.
  Soloists soloists_;
  Programme programme_;
  CrossFade<Piece, Performance> music_{0.6F, 1.8F};
  CrossFade<FoundSound, Foley> ambience_{1.5F, 1.5F};
  std::optional<Foley> sounds_;
  // Where each piece was left, so that going to and fro between screens doesn't wear out its start.
  std::map<std::weak_ptr<const Composition>, double, std::owner_less<>> bookmarks_;
  Echoes echoes_;
  float room_ = 0;
  float echo_seconds_ = 0;  // Until the last sound has died away.
  float music_gain_ = 0;
  float effects_gain_ = 0;
  // Each of the two is limited before its volume, so that nothing can outshout that setting.
  Limiter music_limiter_;
  Limiter effects_limiter_;
  Limiter limiter_;
};

}  // namespace othismos
