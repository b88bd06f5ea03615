// The noises of the game, made from sines and static. With no audio device they are silent.
#pragma once

#include <SFML/Audio.hpp>
#include <array>

namespace othismos {

class Sounds {
 public:
  enum class Noise { parry, blow, shove, chime, clack, coins };

  Sounds();
  void play(Noise noise);
  // Returns whether it is now silent.
  bool toggle() { return muted_ = !muted_; }

 private:
  std::array<sf::SoundBuffer, 6> buffers_;
  std::array<sf::Sound, 6> voices_;
  bool muted_ = false;
};

}  // namespace othismos
