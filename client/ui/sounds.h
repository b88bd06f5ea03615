// The noises of battle, made from sines and static. With no audio device they are silent.
#pragma once

#include <SFML/Audio.hpp>
#include <array>

namespace othismos {

class Sounds {
 public:
  enum class Noise { parry, blow, shove };

  Sounds();
  void play(Noise noise);

 private:
  std::array<sf::SoundBuffer, 3> buffers_;
  std::array<sf::Sound, 3> voices_;
};

}  // namespace othismos
