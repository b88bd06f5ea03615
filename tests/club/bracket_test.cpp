// A tournament's bouts, with no server.

#include <random>
#include <set>

#include "server/club/bracket.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using wire::Tournament;

// Its entrants come worst first, so entrant N of the result is seed N.
Tournament drawn(Tournament::Format format, int entrants) {
  Tournament tournament;
  tournament.set_format(format);
  for (int index = 0; index < entrants; ++index)
    tournament.add_entrants()->mutable_rating()->set_points(index);
  draw_bouts(tournament);
  return tournament;
}

// Returns the entrants of each match, in the order of play.
std::vector<BySide<int>> play_out(Tournament& tournament,
                                  const std::function<MatchEnd(BySide<int>)>& result) {
  std::vector<BySide<int>> played;
  for (std::vector<int> due; !(due = bouts_due(tournament)).empty();) {
    for (const int index : due) {
      const std::string match = std::to_string(played.size());
      played.push_back(begin_match(*tournament.mutable_bouts(index), match));
      note_end(tournament, match, result(played.back()));
    }
  }
  CHECK(tournament.status() == Tournament::OVER);
  return played;
}

MatchEnd better_seed_wins(BySide<int> sides) {
  return {true, sides[Side::first] < sides[Side::second] ? Side::first : Side::second};
}

std::vector<int> places_in(const Tournament& tournament) {
  std::vector<int> places(tournament.entrants_size());
  std::ranges::transform(tournament.entrants(), places.begin(), &Tournament::Entrant::place);
  return places;
}

TEST_CASE("Knockout: the best seeds get the byes, and meet last") {
  Tournament tournament = drawn(Tournament::KNOCKOUT, 6);
  CHECK(tournament.entrants(0).rating().points() == 5);
  CHECK(play_out(tournament, better_seed_wins) ==
        std::vector<BySide<int>>{{{3, 4}}, {{2, 5}}, {{0, 3}}, {{1, 2}}, {{0, 1}}});
  CHECK(places_in(tournament) == std::vector{1, 2, 3, 3, 5, 5});
  REQUIRE(tournament.has_winner());
  CHECK(tournament.winner() == 0);
}

TEST_CASE("Knockout: any number of entrants takes one match fewer") {
  const int entrants = GENERATE(range(2, 34), 127, 128);
  std::mt19937 chance(entrants);
  Tournament tournament = drawn(Tournament::KNOCKOUT, entrants);
  const auto played = play_out(tournament, [&](BySide<int>) {
    return MatchEnd{true, side_numbered(static_cast<int>(chance() % 2))};
  });
  CHECK(count(played) == entrants - 1);
  CHECK(std::ranges::count(places_in(tournament), 1) == 1);
  CHECK(std::ranges::count(places_in(tournament), 0) == 0);
}

TEST_CASE(
    "Knockout: a draw is played again with the sides changed, and five go to the better seed") {
  Tournament tournament = drawn(Tournament::KNOCKOUT, 2);
  CHECK(play_out(tournament, [](BySide<int>) { return MatchEnd{true}; }) ==
        std::vector<BySide<int>>{{{0, 1}}, {{1, 0}}, {{0, 1}}, {{1, 0}}, {{0, 1}}});
  CHECK(tournament.bouts(0).replayed_draws() == 4);
  REQUIRE(tournament.has_winner());
  CHECK(tournament.winner() == 0);
}

TEST_CASE("Knockout: where neither comes, the next bout is a walkover") {
  Tournament tournament = drawn(Tournament::KNOCKOUT, 4);
  const auto played = play_out(tournament, [](BySide<int> sides) {
    return sides[Side::first] == 0 ? MatchEnd{.absent = {{true, true}}} : better_seed_wins(sides);
  });
  CHECK(played.size() == 2);
  CHECK(tournament.bouts(2).walkover());
  CHECK(tournament.winner() == 1);
}

TEST_CASE("A result that is told twice counts once") {
  Tournament tournament = drawn(Tournament::KNOCKOUT, 2);
  begin_match(*tournament.mutable_bouts(bouts_due(tournament).at(0)), "m");
  note_end(tournament, "m", {true});
  note_end(tournament, "m", {true});
  note_end(tournament, "m", {true, Side::second});
  CHECK(tournament.bouts(0).replayed_draws() == 1);
  CHECK(tournament.bouts(0).result() == Tournament::Bout::UNDECIDED);
}

TEST_CASE("Round robin: each meets each once, and nobody twice in a round") {
  const int entrants = GENERATE(range(2, 17));
  Tournament tournament = drawn(Tournament::ROUND_ROBIN, entrants);
  std::set<std::pair<int, int>> busy;
  for (const Tournament::Bout& bout : tournament.bouts()) {
    CHECK(busy.emplace(bout.round(), bout.first()).second);
    CHECK(busy.emplace(bout.round(), bout.second()).second);
  }
  std::set<std::pair<int, int>> met;
  for (const BySide<int>& sides : play_out(tournament, better_seed_wins))
    CHECK(met.insert(std::minmax(sides[Side::first], sides[Side::second])).second);
  CHECK(count(met) == entrants * (entrants - 1) / 2);
  for (int seed = 0; seed < entrants; ++seed) {
    CHECK(tournament.entrants(seed).half_points() == 2 * (entrants - 1 - seed));
    CHECK(tournament.entrants(seed).place() == seed + 1);
  }
}

TEST_CASE(
    "Round robin: a tie goes to whoever beat the stronger, and a no-show waits nobody twice") {
  // 1 beats 0 and 2, 0 beats 2 and 3, 3 beats 1, and 2 beats 3.
  const std::set<std::pair<int, int>> wins{{1, 0}, {1, 2}, {0, 2}, {0, 3}, {3, 1}, {2, 3}};
  Tournament tournament = drawn(Tournament::ROUND_ROBIN, 4);
  play_out(tournament, [&](BySide<int> sides) {
    return MatchEnd{true, wins.contains({sides[Side::first], sides[Side::second]}) ? Side::first
                                                                                   : Side::second};
  });
  CHECK(places_in(tournament) == std::vector{2, 1, 4, 3});

  tournament = drawn(Tournament::ROUND_ROBIN, 4);
  const auto played = play_out(tournament, [](BySide<int> sides) {
    const BySide<bool> absent{{sides[Side::first] == 0, sides[Side::second] == 0}};
    return absent == BySide<bool>{} ? MatchEnd{true} : MatchEnd{.absent = absent};
  });
  CHECK(played.size() == 4);
  CHECK(tournament.entrants(0).half_points() == 0);
  CHECK(tournament.entrants(1).half_points() == 2 + 1 + 1);
}

}  // namespace
}  // namespace othismos
