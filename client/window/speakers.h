// The noises and music of the game, made from sines and static. With no audio device they are
// silent.
#pragma once

#include <SFML/Audio.hpp>
#include <array>

#include "client/state/preferences.h"

namespace othismos {

class Sounds {
 public:
  enum class Noise { parry, blow, shove, chime, clack, coins, spell, fall };

  explicit Sounds(const Preferences& preferences);

  void play(Noise noise);
  // Call each frame, to keep the music at its volume.
  void update();
  // Returns whether it is now silent.
  bool toggle() { return muted_ = !muted_; }

 private:
  const Preferences& preferences_;
  std::array<sf::SoundBuffer, 8> buffers_;
  std::array<sf::Sound, 8> voices_;
  sf::SoundBuffer tune_;
  sf::Sound lyre_;
  int music_ = 0;  // As it is now playing, in percent.
  bool muted_ = false;
};

}  // namespace othismos
