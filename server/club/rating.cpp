#include "server/club/rating.h"

#include <cmath>

namespace othismos {
namespace {

// How far one match's play strays from a player's skill.
constexpr double beta = 25.0 / 6;
// How far the skill itself may drift between matches.
constexpr double tau = 25.0 / 300;
// The least share of its variance that a match leaves a belief.
constexpr double kappa = 1e-4;

int matches_in(const stored::Career& career) {
  return static_cast<int>(career.wins() + career.draws() + career.losses());
}

}  // namespace

Teams after_match(Teams teams, Audience winner) {
  BySide<double> strength;
  BySide<double> variance;
  for (const Side side : both_sides) {
    for (Skill& skill : teams[side]) {
      skill.sigma = std::hypot(skill.sigma, tau);
      strength[side] += skill.mu;
      variance[side] += skill.sigma * skill.sigma;
    }
  }
  const double spread = std::sqrt(variance[Side::first] + variance[Side::second] + 2 * beta * beta);
  for (const Side side : both_sides) {
    const double expected = 1 / (1 + std::exp((strength[other(side)] - strength[side]) / spread));
    const double scored = !winner ? 0.5 : winner == side ? 1 : 0;
    const double learnt = expected * (1 - expected) * std::sqrt(variance[side]) / spread;
    for (Skill& skill : teams[side]) {
      const double own = skill.sigma * skill.sigma;
      skill.mu += own / spread * (scored - expected);
      skill.sigma *= std::sqrt(std::max(1 - own / (spread * spread) * learnt, kappa));
    }
  }
  return teams;
}

Skill skill_in(const stored::Career& career) {
  return matches_in(career) == 0 ? Skill{} : Skill{career.mu(), career.sigma()};
}

// On a scale that players of other games know. Among settled players, 200 points are odds of about
// three to one.
wire::Rating rating_of(const stored::Career& career) {
  constexpr int newcomer = 1500;
  constexpr int points_to_a_mu = 30;
  constexpr int settled_after = 5;
  wire::Rating rating;
  rating.set_points(newcomer + static_cast<int>(std::lround(points_to_a_mu *
                                                            (skill_in(career).mu - Skill{}.mu))));
  rating.set_provisional(matches_in(career) < settled_after);
  return rating;
}

std::int64_t standing_of(const stored::Career& career) {
  constexpr std::int64_t above_any_points = 1'000'000;
  const wire::Rating rating = rating_of(career);
  return rating.points() + (rating.provisional() ? 0 : above_any_points);
}

}  // namespace othismos
