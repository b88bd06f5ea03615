// Who did the harm. A cue for a spell's, a condition's or a trap's damage names only its victim.
#pragma once

#include "client/link/skirmish_view.h"

namespace othismos {

class BattleTally {
 public:
  struct Wound {
    std::optional<int> author;  // Absent if no unit is known to have caused it.
    int victim = 0;
    int damage = 0;
    bool by_trap = false;
    bool by_ground = false;
  };

  // For every cue in order, with the view as the cue leaves it.
  std::optional<Wound> note(const wire::SkirmishCue& cue, const SkirmishView& view);

  // To its enemies, by its conditions and pushes. The server counts only what it did at once.
  int dealt_later(int unit) const;
  int felled(int unit) const;

 private:
  std::optional<int> to_blame(int victim) const;
  Wound harm(const wire::SkirmishCue::Harmed& harmed, const SkirmishView& view);

  std::optional<int> actor_;     // Of the latest blow, spell or item of this turn.
  std::optional<int> pushed_;    // By that actor.
  std::optional<int> trapped_;   // Since that action.
  std::optional<Wound> latest_;  // A fall follows its wound.
  std::map<std::pair<int, std::string>, std::optional<int>> afflicters_;
  std::map<int, int> health_;  // Before the cue in hand.
  std::map<int, int> indirect_;
  std::map<int, int> felled_;
};

}  // namespace othismos
