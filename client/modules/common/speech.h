// How long someone goes on talking, so that a portrait can say the words beside it.
#pragma once

#include "client/figures/figure.h"

namespace othismos {

class Speech {
 public:
  // The words that are being said already are not begun again.
  void say(const std::string& words);
  // Whatever is said next is new.
  void hush() { *this = {}; }
  void advance(float seconds) { left_ = std::max(0.F, left_ - seconds); }

  bool talking() const { return left_ > 0; }
  // `talk`, which melts into `idle` at the end. Under reduced motion it is always `idle`.
  Posture posture(const Figure& figure, float time, bool still) const;

 private:
  std::string words_;
  float left_ = 0;  // In seconds.
};

}  // namespace othismos
