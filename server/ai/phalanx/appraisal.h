// What a position is worth, in hundredths of a point of health.
#pragma once

#include "server/rules/phalanx/menace.h"

namespace othismos::phalanx {

// Both lines as they stand. It refers to the state.
class Appraisal {
 public:
  // The odds of a shove in percent, by its lead. They are worked out once for a search.
  class ShoveOdds {
   public:
    explicit ShoveOdds(const State& state);
    int at(int lead) const { return percents_[std::clamp(lead, -widest, widest) + widest]; }

   private:
    static constexpr int widest = 12;
    std::array<int, 2 * widest + 1> percents_{};
  };

  Appraisal(const State& state, const ShoveOdds& odds);

  int worth_to(Side side) const;

  const Post& post(int man) const { return *stakes_[man].post; }
  int worth_of_blow(const Post& target, const StrikePlan& plan) const;
  int percent_to_shove(Side side, int file) const;

 private:
  // What the enemy stands to gain from one man.
  struct Stake {
    const Post* post = nullptr;
    int worth = 0;
    int a_point = 0;  // Of his health, at about a blow's depth.
  };

  int worth_of_man(const Post& post, int health, int morale) const;
  int worth_of_men(Side side) const;
  int worth_of_blows(Side side) const;
  int worth_of_shove(Side side, int file) const;
  int worth_of_shoves(Side side) const;
  int harm_to_file(Side side, int file, int health, int morale) const;
  int nearness_of_shove(Side side) const;

  const State& state_;
  const ShoveOdds& odds_;
  BySide<Posts> posts_;
  std::vector<Stake> stakes_;  // By man.
};

// The first side's chance. Nothing unless the lines are fighting, when neither has a secret.
std::optional<double> estimate(const State& state);

}  // namespace othismos::phalanx
