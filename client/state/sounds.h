#pragma once

namespace othismos {

// The game's noises. The window plays them, and a test counts them.
class Sounds {
 public:
  enum class Noise { parry, blow, shove, chime, clack, coins, spell, fall };

  Sounds() = default;
  Sounds(const Sounds&) = delete;
  Sounds& operator=(const Sounds&) = delete;
  virtual ~Sounds() = default;

  virtual void play(Noise noise) = 0;

  bool muted = false;
};

}  // namespace othismos
