// What `simulate` counts in a phalanx, from the prompts and cues that any player gets.
#pragma once

#include "server/match/match.h"

namespace othismos {

class PhalanxTally {
 public:
  // A choice of the player whose habits are counted.
  void note_choice(const wire::ActionPrompt& prompt, const wire::PhalanxCommand& chosen);
  void note_step(const Cues& cues, int turn);
  void end_battle(int turns);

  // A battle with no loss counts its last turn.
  int median_first_loss() const;
  int median_shoves() const;
  double panic_share() const;
  // By the name of each action: the share that it took of the turns on which it was open.
  std::map<std::string, double> action_shares() const;

 private:
  struct Battle {
    std::optional<int> first_loss;
    int shoves = 0;
    bool panic = false;
  };
  struct Use {
    int open = 0;
    int chosen = 0;
  };

  Battle present_;
  std::vector<int> first_losses_;
  std::vector<int> shoves_;
  int panics_ = 0;
  std::map<std::string, Use> uses_;
};

int median_of(std::vector<int> figures);

}  // namespace othismos
