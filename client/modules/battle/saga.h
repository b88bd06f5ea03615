#pragma once

#include "client/link/skirmish_view.h"

namespace othismos {

// The moments of a battle that are worth telling at its end.
class Saga {
 public:
  void witness(const wire::SkirmishCue& cue, const SkirmishView& view) {
    const auto name = [&](int unit) { return view.sheet(unit).name(); };
    const auto& blow = cue.struck();
    if (blow.damage() > 0 && first_blood_.empty())
      first_blood_ = name(blow.unit()) + " drew first blood. ";
    if (blow.damage() > std::exchange(hardest_, std::max(hardest_, blow.damage())))
      hardest_blow_ = name(blow.unit()) + " struck the hardest blow of a weapon. ";
    if (cue.has_fell()) last_fall_ = name(cue.fell().unit()) + " was the last to fall.";
  }

  std::string text() const { return first_blood_ + hardest_blow_ + last_fall_; }

 private:
  int hardest_ = 0;
  std::string first_blood_;
  std::string hardest_blow_;
  std::string last_fall_;
};

}  // namespace othismos
