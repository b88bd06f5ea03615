// What `simulate` counts in a skirmish, from the cues that any player gets.
#pragma once

#include "server/match/match.h"

namespace othismos {

class SkirmishTally {
 public:
  // `own` if the command was that of the player whose blows are counted.
  void note_step(const Cues& cues, int turn, bool own);
  void end_battle(int turns);

  // Of the blows struck on that player's own orders. Free attacks and reactions are left out.
  double miss_share() const;
  // A battle with no blow counts its last turn.
  int median_first_blow() const;

 private:
  int blows_ = 0;
  int misses_ = 0;
  std::optional<int> first_blow_;
  std::vector<int> first_blows_;
};

}  // namespace othismos
