#include "server/rules/campaign/ruses.h"
#include "server/rules/campaign/sight.h"
#include "tests/harness/files.h"
#include "tests/support/land.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

// The bearers are at b and the hunters at e, and each sees one route.
Land mind_game() {
  wire::CampaignOptions options;
  options.set_goal(wire::CampaignOptions::HUNT);
  Land land(replaced(world_text("a-b b-c:3 b-d:3 c-e:3 d-e:3 e-f f-z c-g:3", ""), "havens = ['y']",
                     "havens = ['y', 'g']\nsecret_haven = true\nsight = 1"),
            {Side::first, Side::second}, options);
  land.put(0, 'b');
  land.put(1, 'e');
  return land;
}

std::string play_ruse(Land& land, int company, wire::Ruse::Kind kind, char place) {
  wire::CampaignCommand command;
  command.mutable_ruse()->set_kind(kind);
  command.mutable_ruse()->set_place(land.place(place));
  return land.attempt(company, command);
}

// The places at which the hunters see the relic now.
std::set<char> relics_seen(const Land& land) {
  std::set<char> places;
  for (const auto& [id, seen] : land.state.realm.knowledge[Side::second].sightings) {
    if (seen.in_sight() && seen.relic())
      places.insert(land.state.realm.place(seen.spot().to()).id[0]);
  }
  return places;
}

TEST_CASE("Only the bearers know which haven is theirs") {
  Land land = mind_game();
  campaign::State other = land.state;
  other.realm.haven = land.place('y') + land.place('g') - land.state.realm.haven.value();
  CHECK(view_of(other, Side::second) == view_of(land.state, Side::second));
  CHECK(view_of(other, std::nullopt) == view_of(land.state, std::nullopt));
  CHECK(known_to(other, Side::second) == known_to(land.state, Side::second));
  CHECK(view_of(other, Side::first) != view_of(land.state, Side::first));

  const bool true_haven = GENERATE(true, false);
  land.state.realm.haven = land.place(true_haven ? 'g' : 'y');
  land.put(0, 'c');
  land.day("gf");
  for (int day = 0; day < land.state.realm.rules().rivalry.rite_days; ++day) land.day("..");
  CHECK(land.state.over() == true_haven);
}

TEST_CASE("A decoy can't be told from its company, until a scout looks at it") {
  Land land = mind_game();
  const MatchView before = view_of(land.state, Side::second);
  REQUIRE(play_ruse(land, 0, wire::Ruse::DECOY, 'd').empty());
  CHECK(view_of(land.state, Side::second) == before);
  CHECK(play_ruse(land, 0, wire::Ruse::SCOUT, 'c') == "Your next ruse is ready on day 3.");
  land.day("c.");
  REQUIRE(relics_seen(land) == std::set{'c', 'd'});

  // With the two changed about, and their numbers too, the hunters see just the same.
  campaign::State other = land.state;
  campaign::Company& bearers = other.realm.companies[0];
  std::swap(static_cast<campaign::Body&>(bearers), bearers.wiles.decoy.value());
  bearers.wiles.guise = !bearers.wiles.guise;
  observe(other.realm);
  CHECK(other.realm.knowledge[Side::second].sightings ==
        land.state.realm.knowledge[Side::second].sightings);

  REQUIRE(play_ruse(land, 1, wire::Ruse::SCOUT, 'd').empty());
  CHECK(relics_seen(land) == std::set{'c'});
  CHECK_FALSE(land.company().wiles.decoy);
}

TEST_CASE("A scout shows a place and its neighbours for two days") {
  Land land = mind_game();
  CHECK(relics_seen(land).empty());
  REQUIRE(play_ruse(land, 1, wire::Ruse::SCOUT, 'a').empty());
  CHECK(relics_seen(land) == std::set{'b'});
  land.day("..");
  CHECK(has(in_sight_of(land.state.realm, Side::second), land.place('b')));
  land.day("..");
  CHECK_FALSE(has(in_sight_of(land.state.realm, Side::second), land.place('b')));
}

TEST_CASE("Tracks show which way a company left, or the way that it has made them point") {
  Land land = mind_game();
  land.put(0, 'c');
  land.day("..");
  const bool tricks = GENERATE(false, true);
  if (tricks) REQUIRE(play_ruse(land, 0, wire::Ruse::FALSE_TRAIL, 'g').empty());
  land.day("b.");
  const auto& tracks = land.state.realm.knowledge[Side::second].tracks;
  REQUIRE(tracks.size() == 1);
  CHECK(tracks[0].place() == land.place('c'));
  CHECK(tracks[0].towards() == land.place(tricks ? 'g' : 'b'));
  CHECK(tracks[0].day() == 2);
}

TEST_CASE("The relic changes hands, a beaten company returns, and the hunters win at their city") {
  Land land = mind_game();
  land.put(0, 'f');
  land.day(".f");
  land.settle(1, true, true);
  CHECK(land.company(1).relic);
  CHECK(land.company_at(0) == "z");
  CHECK_FALSE(land.company(0).wiped_out());
  land.put(0, 'a');
  // With the relic, four leagues take two days, of which the bearers lose the first.
  land.day("z");
  land.day(".z");
  for (int day = 0; day < land.state.realm.rules().rivalry.rite_days; ++day) {
    REQUIRE_FALSE(land.state.over());
    land.day("..");
  }
  CHECK(land.state.realm.result.value().winner() == 1);
}

}  // namespace
}  // namespace othismos
