// Ratings, by the Plackett–Luce model of Weng and Lin, "A Bayesian Approximation Method for Online
// Ranking" (2011), with the constants that OpenSkill uses.
#pragma once

#include <vector>

#include "proto/stored.h"
#include "server/rules/values.h"

namespace othismos {

// What is believed of a player's skill: a mean, and a standard deviation.
struct Skill {
  double mu = 25;
  double sigma = 25.0 / 3;
};
using Teams = BySide<std::vector<Skill>>;

// With no winner it is a draw.
Teams after_match(Teams teams, Audience winner);

// A career with no matches has the skill of a newcomer.
Skill skill_in(const stored::Career& career);
wire::Rating rating_of(const stored::Career& career);
// A ladder is in the order of this, the greatest first.
std::int64_t standing_of(const stored::Career& career);

}  // namespace othismos
