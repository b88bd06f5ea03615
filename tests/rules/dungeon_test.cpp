#include "server/rules/dungeon/dungeon.h"
#include "server/rules/dungeon/digging.h"
#include "server/rules/dungeon/finds.h"
#include "server/rules/dungeon/light.h"
#include "tests/harness/files.h"
#include "tests/support/land.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

using campaign::Thing;
using Delving = wire::DelveCommand;

std::string try_below(Land& land, Delving::Kind kind, int cell = 0) {
  wire::CampaignCommand command;
  command.mutable_delve()->set_kind(kind);
  command.mutable_delve()->set_cell(cell);
  return land.attempt(0, command);
}

Land gone_down(std::uint32_t seed = 1, const std::string& posts = "") {
  wire::CampaignOptions options;
  options.set_seed(seed);
  Land land(world_with_a_dungeon(posts), {Side::first}, options);
  REQUIRE(try_below(land, Delving::GO_DOWN).empty());
  return land;
}

campaign::Delve& floor_of(Land& land) { return land.state.realm.delves.at(0); }

// Wins each fight, and calls `look` before each step, until the master is beaten.
void explore_to_the_end(Land& land, const std::function<void()>& look = [] {}) {
  for (int commands = 0; !land.state.realm.story(Side::first).beaten.contains("statue");
       ++commands) {
    REQUIRE(commands < 400);
    look();
    if (land.battles().empty()) {
      REQUIRE(try_below(land, Delving::EXPLORE).empty());
    } else {
      land.settle(0, true);
    }
  }
}

TEST_CASE(
    "Every floor that is dug can be finished, and its hall is shut until its bar is dealt with") {
  const Content& content = shipped_edition()->content;
  const campaign::Delving& rules = content.campaign.delving;
  for (int seed = 0; seed < 150; ++seed) {
    for (const auto& [id, dungeon] : content.dungeons) {
      SecretDice dice = SecretDice::seeded(seed);
      campaign::Delve floor = dig(rules, dungeon, seed % count(dungeon.floors), dice);
      floor.seen = {floor.terrain.width(), floor.terrain.height(), 1};
      const auto reaches = [&](Tile tile) {
        return steps_known(rules, floor)[tile] != unreachable;
      };
      const auto* key =
          floor.feature(Thing::KEY) ? floor.feature(Thing::KEY) : floor.feature(Thing::LEVER);
      REQUIRE(reaches(floor.hall.front()) == (key == nullptr));
      if (key) REQUIRE(reaches(key->tile));
      for (const campaign::Feature& one : floor.features) {
        if (!floor.terrain[one.tile]->cost(Gait::walk)) floor.terrain[one.tile] = rules.door;
      }
      for (const campaign::Feature& one : floor.features) REQUIRE(reaches(one.tile));
    }
  }
}

TEST_CASE("A company explores to the master, and fights on the floor that it has seen") {
  Land land = gone_down(GENERATE(1, 2, 3));
  int fights = 0;
  explore_to_the_end(land, [&] {
    if (land.battles().empty()) return;
    ++fights;
    const Map& arena = land.skirmish().map();
    const auto is_open = [](const Terrain* terrain) { return !terrain->blocks_sight; };
    const campaign::Delve& floor = floor_of(land);
    int seen_open = 0;
    for (int cell = 0; cell < floor.seen.size(); ++cell)
      seen_open += floor.seen.values()[cell] != 0 && is_open(floor.terrain.values()[cell]) ? 1 : 0;
    CHECK(std::ranges::count_if(arena.terrain.values(), is_open) <= seen_open);
    CHECK(arena.zone(Side::first, 1).size() == 8);
    CHECK(arena.name == "The Pit");
  });
  CHECK(fights >= 1);
  CHECK(floor_of(land).floor == 1);
  CHECK_THAT(land.told(), Contains("finds a key") && Contains("pulls the lever"));
}

TEST_CASE("What has not been seen in a dungeon is not on the wire") {
  Land land = gone_down(GENERATE(4, 5));
  explore_to_the_end(land, [&] {
    campaign::State other = land.state;
    campaign::Delve& floor = other.realm.delves.at(0);
    const Grid<char> lit = lit_in(other.realm.rules().delving, floor);
    // Beside what is seen, it would change what can be: a wall is lit by the floor before it.
    const auto is_far = [&](Tile tile) {
      for (int cell = 0; cell < lit.size(); ++cell) {
        if (floor.seen.values()[cell] != 0 && steps_between(lit.tile(cell), tile) <= 8)
          return false;
      }
      return true;
    };
    for (campaign::Feature& one : floor.features) {
      one.ware = nullptr;
      if (is_far(one.tile) && one.kind != Thing::MASTER) one.kind = Thing::PIT;
    }
    for (int cell = 0; cell < lit.size(); ++cell) {
      if (floor.seen.values()[cell] == 0 && !floor.terrain.values()[cell]->blocks_sight)
        floor.terrain[lit.tile(cell)] = floor.dungeon->litter;
    }
    REQUIRE(view_of(other, Side::first) == view_of(land.state, Side::first));
  });
  const auto unseen =
      std::ranges::find(floor_of(land).seen.values(), 0) - floor_of(land).seen.values().begin();
  land.state.realm.councils.clear();
  floor_of(land).steps = 0;
  CHECK(try_below(land, Delving::WALK, static_cast<int>(unseen)) == "You know no way there.");
}

TEST_CASE("A secret door is found by searching beside it") {
  Land land = gone_down();
  campaign::Delve& floor = floor_of(land);
  const campaign::Delving& rules = land.state.realm.rules().delving;
  std::erase_if(floor.features, std::mem_fn(&campaign::Feature::lurks));
  const Tile door = floor.feature(Thing::SECRET_DOOR)->tile;
  floor.seen = {floor.terrain.width(), floor.terrain.height(), 1};
  const Grid<int> steps = steps_known(rules, floor);
  floor.tile = door + step(std::ranges::min(facings, {},
                                            [&](Facing way) { return steps[door + step(way)]; }));
  REQUIRE(floor.terrain[door] == floor.dungeon->rock);
  REQUIRE(try_below(land, Delving::SEARCH).empty());
  CHECK(floor.terrain[door] == rules.door);
  CHECK(floor.torch == rules.torch - floor.steps);
}

TEST_CASE("Nobody rests below, a day's steps end the day, and a hunter waits at the entrance") {
  Land land = gone_down(1, "{ pursuer = 'fury', at = ['b'] }");
  land.company().heroes[0].wounds = 5;
  floor_of(land).steps = land.state.realm.rules().delving.steps_a_day - 1;
  REQUIRE(try_below(land, Delving::SEARCH).empty());
  CHECK(land.state.realm.day == 2);
  CHECK(land.company().heroes[0].wounds == 5);
  CHECK(land.pursuer_at() == "a");
  CHECK(land.battles().empty());
  if (GENERATE(true, false)) {
    REQUIRE(try_below(land, Delving::CLIMB_OUT).empty());
  } else {
    land.day("b");
  }
  CHECK(land.battles() == "0 v fury at a");
}

TEST_CASE("A client that knows no dungeons finishes one by wandering") {
  Land land(world_with_a_dungeon());
  while (!land.state.realm.story(Side::first).beaten.contains("statue")) {
    REQUIRE(land.state.realm.day < 10);
    land.day("?");
    if (!land.battles().empty()) land.settle(0, true);
  }
  CHECK(land.state.realm.delves.empty());
  CHECK(land.state.realm.councils.at(0).event->id == "bottom");
}

TEST_CASE("More heroes than their zone has tiles spill out of it") {
  Land land = gone_down(GENERATE(1, 2, 3));
  auto& heroes = land.company().heroes;
  heroes.resize(11, campaign::Companion(heroes.front()));
  for (int walks = 0; walks < 200 && !land.state.engaged({0}); ++walks)
    REQUIRE(try_below(land, Delving::EXPLORE).empty());
  const skirmish::State& battle = land.skirmish();
  REQUIRE(battle.zone(Side::first).size() < heroes.size());
  while (battle.course.phase == wire::Battle::DEPLOYING) land.fight_on();
  std::set<Tile> taken;
  for (const skirmish::Unit& unit : battle.units) taken.insert(unit.tile);
  CHECK(taken.size() == battle.units.size());
}

TEST_CASE("What is found before a floor's hall tells its event, once, and ends a day's wandering") {
  Land land(world_with_a_dungeon() + find_in_the_pit);
  const bool wanders = GENERATE(true, false);
  if (!wanders) REQUIRE(try_below(land, Delving::GO_DOWN).empty());
  for (int commands = 0; land.state.realm.councils.empty(); ++commands) {
    REQUIRE(commands < 200);
    if (!land.battles().empty()) {
      land.settle(0, true);
    } else if (wanders) {
      land.day("?");
    } else {
      REQUIRE(try_below(land, Delving::EXPLORE).empty());
    }
  }
  CHECK(land.state.realm.councils.at(0).event->id == "well");
  CHECK(floor_of(land).floor == 0);
  CHECK(steps_between(floor_of(land).tile, floor_of(land).feature(Thing::FIND)->tile) <= 1);
  land.company().heroes[0].wounds = 3;
  wire::CampaignCommand drink;
  drink.mutable_vote()->set_event("well");
  drink.mutable_vote()->set_choice(0);
  REQUIRE(land.attempt(0, drink).empty());
  CHECK(land.company().heroes[0].wounds == 0);
  explore_to_the_end(land);
  CHECK(floor_of(land).feature(Thing::FIND) == nullptr);
}

TEST_CASE("A battle below can be won after its company has left the dungeon, as by conceding") {
  Land land = gone_down();
  while (land.battles().empty()) REQUIRE(try_below(land, Delving::EXPLORE).empty());
  floor_of(land).entered = false;
  land.settle(0, true);
  CHECK(land.battles().empty());
}

TEST_CASE("A find that is put off is told again the next day") {
  Land land(world_with_a_dungeon() + replaced(find_in_the_pit, "heal = true", "later = true"));
  REQUIRE(try_below(land, Delving::GO_DOWN).empty());
  for (int commands = 0; land.state.realm.councils.empty(); ++commands) {
    REQUIRE(commands < 200);
    if (land.battles().empty()) REQUIRE(try_below(land, Delving::EXPLORE).empty());
    if (!land.battles().empty()) land.settle(0, true);
  }
  wire::CampaignCommand put_off;
  put_off.mutable_vote()->set_event("well");
  put_off.mutable_vote()->set_choice(0);
  REQUIRE(land.attempt(0, put_off).empty());
  CHECK(find_awaiting(land.state.realm, land.company()) == nullptr);
  ++land.state.realm.day;
  CHECK(find_awaiting(land.state.realm, land.company()) ==
        &land.edition->content.events.at("well"));
}

}  // namespace
}  // namespace othismos
