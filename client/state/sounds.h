// What the screens ask to have heard. The window plays it, and a test takes note of it.
#pragma once

#include <string>
#include <vector>

namespace othismos {

struct Noise {
  std::vector<std::string> names;  // From the most particular. The first that is known is played.
  float pan = 0;                   // From -1, the left, to 1.
  float delay = 0;                 // In seconds.
};

using Noises = std::vector<Noise>;

// All that goes on by itself.
struct Soundscape {
  std::string score;
  std::string ambience;
  float intensity = 0;  // From 0 to 1. It brings in the score's layers.
};

class Sounds {
 public:
  Sounds() = default;
  Sounds(const Sounds&) = delete;
  Sounds& operator=(const Sounds&) = delete;
  virtual ~Sounds() = default;

  virtual void play(const Noise& noise) = 0;

  bool muted = false;
};

}  // namespace othismos
