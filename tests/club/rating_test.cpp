// The figures are those of npm's openskill 5.0.1, with its defaults.

#include "server/club/rating.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

void check_skills(const std::vector<Skill>& found, const std::vector<Skill>& expected) {
  REQUIRE(found.size() == expected.size());
  for (std::size_t index = 0; index < found.size(); ++index) {
    CHECK(found[index].mu == Approx(expected[index].mu).epsilon(1e-9));
    CHECK(found[index].sigma == Approx(expected[index].sigma).epsilon(1e-9));
  }
}

TEST_CASE("Ratings: a win, an upset, a draw and a match of teams come out as OpenSkill has them") {
  using Team = std::vector<Skill>;
  const auto [first, second, winner, first_after, second_after] =
      GENERATE(table<Team, Team, Audience, Team, Team>(
          {{{Skill{}},
            {Skill{}},
            Side::first,
            {Skill{27.635389493, 8.065901414}},
            {Skill{22.364610507, 8.065901414}}},
           {{Skill{}}, {Skill{}}, std::nullopt, {Skill{25, 8.065901414}}, {Skill{25, 8.065901414}}},
           {{Skill{18, 3}},
            {Skill{33, 6}},
            Side::first,
            {Skill{18.850190653, 2.993603065}},
            {Skill{29.601203905, 5.878768083}}},
           {{Skill{18, 3}},
            {Skill{33, 6}},
            std::nullopt,
            {Skill{18.34585466, 2.993603065}},
            {Skill{31.617381331, 5.878768083}}},
           {{Skill{29, 4.5}, Skill{21, 8}},
            {Skill{26, 2}, Skill{27.5, 7}},
            Side::second,
            {Skill{28.330155257, 4.454978006}, Skill{18.883455948, 7.740305922}},
            {Skill{26.132499286, 1.998553597}, Skill{29.12053286, 6.863164685}}}}));
  const Teams after = after_match({{first, second}}, winner);
  check_skills(after[Side::first], first_after);
  check_skills(after[Side::second], second_after);
}

TEST_CASE("Ratings: five matches settle one, and put it above any that is provisional") {
  CHECK(rating_of({}).points() == 1500);
  stored::Career strong;
  strong.set_mu(35);
  strong.set_wins(4);
  stored::Career weak;
  weak.set_mu(20);
  weak.set_losses(4);
  weak.set_draws(1);
  CHECK(rating_of(strong).points() == 1500 + 30 * 10);
  CHECK(rating_of(strong).provisional());
  CHECK_FALSE(rating_of(weak).provisional());
  CHECK(standing_of(weak) > standing_of(strong));
}

}  // namespace
}  // namespace othismos
