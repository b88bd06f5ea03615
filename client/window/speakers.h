// The noises and music of the game, made from sines and static. With no audio device they are
// silent.
#pragma once

#include <SFML/Audio.hpp>
#include <array>

#include "client/state/preferences.h"
#include "client/state/sounds.h"

namespace othismos {

class Speakers : public Sounds {
 public:
  explicit Speakers(const Preferences& preferences);

  void play(const Noise& noise) override;
  // Call each frame, to keep the music at its volume.
  void update();

 private:
  const Preferences& preferences_;
  std::array<sf::SoundBuffer, 8> buffers_;
  std::array<sf::Sound, 8> voices_;
  sf::SoundBuffer tune_;
  sf::Sound lyre_;
  int music_ = 0;  // As it is now playing, in percent.
};

}  // namespace othismos
