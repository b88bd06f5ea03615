#include "server/ai/campaign/choose.h"
#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/prospects.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/deployment.h"
#include "server/rules/skirmish/morale.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/skirmish/turns.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

// Every company starts at a. The stalker has the same pace, but marches twice on every second day.
const std::string hunting_party = R"(
[pursuer.stalker]
name = 'Stalker'
art = 'figures/nessos'
band = ['dread-nessos', 'centaur']
stages = [{ day = 5, level = 4, band = ['dread-nessos', 'centaur', 'centaur'] }]
speed = 4
night_marches = 2
returns = 3
hunter = true
relentless = true
men = true
grudges = { fighter = 'bronze-clad', mage = 'charmed' }
battles = { standing = 'siege', marching = 'flight' }

[pursuer.mob]
name = 'Mob'
art = 'figures/satyr'
band = ['satyr', 'kobalos', 'asp']
speed = 4
relentless = true
joins = true

[battle.siege]
name = 'Siege'
objective = 'outlast'
turns = 20
beats = [{ turn = 6, says = 'More!', wave = 2 }, { on = 'bloodied', says = 'Ow.' }]

[battle.flight]
name = 'Flight'
objective = 'escape'
beats = [{ turn = 6, wave = 2 }]
)";

Land hunted_from(char lair, const std::map<char, std::string>& sites = {},
                 const std::string& routes = "a-b b-c c-d d-e e-f") {
  return Land(
      world_text(routes, fmt::format("{{ pursuer = 'stalker', at = ['{}'] }}", lair), sites) +
      hunting_party);
}

wire::Command deployment_by(Land& land, Seat seat) {
  wire::Command command;
  *command.mutable_skirmish()->mutable_deploy()->mutable_placements() =
      deploy_prompt(land.skirmish(), seat).suggested();
  return command;
}

// The company has waited at a, and it is its turn to deploy.
Land at_bay(const std::string& site = "'pass'") {
  Land land = hunted_from('b', {{'b', "'plain'"}, {'c', site}}, "a-d c-b c-d:50");
  land.put(0, 'c');
  land.day(".");
  land.play({1}, deployment_by(land, {1}));
  return land;
}

void play_on_to_turn(Land& land, int turn) {
  land.skirmish().course.turns = turn;
  land.skirmish().course.turn.reset();
  skirmish::carry_on({land.skirmish(), land.dice, land.cues});
}

int foes_in(const skirmish::State& battle) {
  return static_cast<int>(std::ranges::count(battle.units, Side::second, &skirmish::Unit::side));
}

TEST_CASE("A hunter's night marches bring it on the day that the map foretells") {
  Land land = hunted_from('f');
  // Five routes: one on day 1, two on day 2, one on day 3, and the last on day 4.
  REQUIRE(prompt_for(land.state, {0}).campaign().pursuits_size() == 1);
  CHECK(prompt_for(land.state, {0}).campaign().pursuits(0).day() == 4);
  for (const char* place : {"e", "c", "b"}) {
    land.day(".");
    CHECK(land.pursuer_at() == place);
  }
  land.day(".");
  CHECK(land.battles() == "0 v Stalker at a");
}

TEST_CASE(
    "A stand is offered only where the company can come first, and fairest where the band is ill "
    "at ease") {
  const Land land = hunted_from('e', {{'b', "'pass'"}});
  // It is at d today, at c and b tomorrow, and at a the day after. A day's march wins b, but not c.
  const wire::Pursuit pursuit = prompt_for(land.state, {0}).campaign().pursuits(0);
  REQUIRE(pursuit.stands_size() == 2);
  CHECK(pursuit.stands(1).place() == land.place('b'));
  CHECK(pursuit.stands(1).day() == 2);
  CHECK(pursuit.stands(1).reasons(0) == "More will join them");
  CHECK(*pursuit.stands(1).reasons().rbegin() == "Ill at ease: Nessos, Centaur");
  const campaign::Realm& realm = land.state.realm;
  const campaign::Chase chase = chases_of(realm, {0}).at(0);
  CHECK(chase.odds({land.place('b')}, campaign::Plight::standing) >
        chase.odds({land.place('c')}, campaign::Plight::standing));
  CHECK(chase.odds({land.place('c')}, campaign::Plight::standing) >
        chase.odds({land.place('c')}, campaign::Plight::marching));
}

TEST_CASE("The best stand is away from home if the lie of the ground there is worth enough") {
  const char* site = GENERATE("'lane'", "'common'");
  const Land land(
      world_text("a-b b-c c-d d-e", "{ pursuer = 'stalker', at = ['e'] }", {{'b', site}}) +
      hunting_party + R"(
[site]
lane = { name = 'L', art = 'sites/plain', map = 'open-plain', ground = 'plain', stand_percent = 400 }
common = { name = 'C', art = 'sites/plain', map = 'open-plain', ground = 'plain', stand_percent = 10 }
)");
  const wire::Pursuit pursuit = prompt_for(land.state, {0}).campaign().pursuits(0);
  REQUIRE(pursuit.stands_size() == 2);
  CHECK(pursuit.best_stand() == land.place(site == std::string("'lane'") ? 'b' : 'a'));
}

TEST_CASE("No stand is offered where another enemy is seen, or beyond it") {
  const bool guarded = GENERATE(true, false);
  const Land land(world_text("a-b b-c a-d d-e e-f f-g g-h",
                             std::string("{ pursuer = 'stalker', at = ['h'] }") +
                                 (guarded ? ", { pursuer = 'statue', at = ['b'] }" : "")) +
                  hunting_party);
  const wire::Pursuit pursuit = prompt_for(land.state, {0}).campaign().pursuits(0);
  for (const char place : {'b', 'c'})
    CHECK(std::ranges::count(pursuit.stands(), land.place(place), &wire::Prospect::place) ==
          (guarded ? 0 : 1));
}

TEST_CASE("A stand at a temple is rated with the dead raised and all wounds healed") {
  Land land(world_text("a-b b-c", "{ pursuer = 'mob', at = ['c'] }") + hunting_party);
  const auto odds_at = [&](char place) {
    return chases_of(land.state.realm, {0})
        .at(0)
        .odds({land.place(place)}, campaign::Plight::standing);
  };
  const int in_a_city = odds_at('a');
  const int on_a_plain = odds_at('b');
  for (campaign::Companion& one : land.company().heroes) one.wounds = 15;
  land.company().heroes[0].dead = land.company().heroes[1].dead = true;
  CHECK(odds_at('a') == in_a_city);
  CHECK(odds_at('b') < on_a_plain);
}

TEST_CASE("A company that waits has the good end, and the enemy comes in on the side of its road") {
  // Places lie from west to east in the order of their letters.
  Land land = at_bay();
  const skirmish::State& battle = land.skirmish();
  CHECK(battle.map().name == "Siege: c");
  CHECK(skirmish::middle_of(battle.zone(Side::second)).x <
        skirmish::middle_of(battle.zone(Side::first)).x);
  CHECK(count(battle.zone(Side::first)) == count(battle.setup.map->zone(Side::first, 1)));
  const auto& conditions = battle.content().conditions;
  CHECK(suffers(battle.units.front(), conditions.at("at-home")));
  CHECK(suffers(battle.units.back(), conditions.at("ill-at-ease")));
}

TEST_CASE("A place keeps its lie through a campaign, and another seed gives it another") {
  const auto lie = [](std::uint32_t seed) {
    Land land = hunted_from('b', {{'a', "'city'"}});
    land.state.realm.seed = seed;
    land.day(".");
    std::string ids;
    for (const Terrain* terrain : land.skirmish().map().terrain.values()) ids += terrain->id;
    return ids;
  };
  CHECK(lie(1) == lie(1));
  CHECK(lie(1) != lie(2));
}

TEST_CASE("Stakes and traps go where they are put, and the traps are a secret") {
  Land land = at_bay();
  const wire::DeployPrompt prompt = deploy_prompt(land.skirmish(), {0});
  wire::Command command = deployment_by(land, {0});
  wire::Works& works = *command.mutable_skirmish()->mutable_deploy()->mutable_works();
  works.add_stakes(*prompt.work_cells().rbegin());
  works.add_traps(prompt.work_cells(0));
  const auto refusal = [&] { return reason_of(check(land.state, {0}, command)); };
  SECTION("not two on a tile") {
    works.add_traps(prompt.work_cells(0));
    CHECK(refusal() == "Each stake and trap needs a bare tile near your zone.");
  }
  SECTION("not off the map") {
    works.add_stakes(-7);
    CHECK(refusal() == "Each stake and trap needs a bare tile near your zone.");
  }
  SECTION("no more than it has") {
    works.add_traps(prompt.work_cells(1));
    works.add_traps(prompt.work_cells(2));
    CHECK(refusal() == "You have 4 stakes and 2 traps.");
  }
  SECTION("as ordered") {
    land.play({0}, command);
    const skirmish::State& battle = land.skirmish();
    CHECK(battle.map().terrain[battle.map().tile(works.stakes(0))]->name == "Stakes");
    REQUIRE(battle.snares.size() == 1);
    CHECK(battle.map().cell(battle.snares[0].tile) == works.traps(0));
    CHECK(known_to(battle, Side::second).snares.empty());
  }
  SECTION("as suggested, for a client that knows nothing of them") {
    land.play({0}, deployment_by(land, {0}));
    CHECK(land.skirmish().scars.all().size() == 4);
    CHECK(land.skirmish().snares.size() == 2);
  }
}

TEST_CASE("A set battle's wave and words come once, and holding out wins it") {
  Land land = at_bay();
  land.play({0}, deployment_by(land, {0}));
  const auto speeches = [&] {
    return std::ranges::count_if(land.cues,
                                 [](const wire::Cue& cue) { return cue.skirmish().has_spoke(); });
  };
  play_on_to_turn(land, 4);
  CHECK(foes_in(land.skirmish()) == 2);
  play_on_to_turn(land, 6);
  play_on_to_turn(land, 7);
  CHECK(foes_in(land.skirmish()) == 2 + 2);
  CHECK(speeches() == 1);
  land.skirmish().units[4].health = 1;
  play_on_to_turn(land, 18);
  CHECK(speeches() == 2);
  CHECK_FALSE(land.skirmish().over());
  play_on_to_turn(land, 20);
  CHECK(land.skirmish().course.result ==
        skirmish::Result{Side::first, wire::SkirmishResult::OBJECTIVE});
}

TEST_CASE("A wave comes early to a field that would else be clear") {
  Land land = at_bay();
  land.play({0}, deployment_by(land, {0}));
  for (const int foe : {4, 5}) land.skirmish().units[foe].status = wire::Unit::FALLEN;
  play_on_to_turn(land, 2);
  CHECK(foes_in(land.skirmish()) == 2 + 2);
  CHECK_FALSE(land.skirmish().over());
}

TEST_CASE("A company that is caught is strung out, and breaking out beats nobody") {
  Land land = hunted_from('c');
  land.day("b");
  skirmish::State& battle = land.skirmish();
  const Tiles& column = battle.zone(Side::first);
  REQUIRE(column.size() == 4);
  CHECK(steps_between(column.front(), column.back()) >= 6);
  CHECK(deploy_prompt(battle, {0}).work_cells().empty());
  REQUIRE(battle.objective() == wire::ESCAPE);
  battle.course.sides[Side::first].points = 2;
  land.play({0}, deployment_by(land, {0}));
  land.play({1}, deployment_by(land, {1}));
  CHECK(land.company_at() == "b");
  CHECK(land.pursuer_at() == "a");
  CHECK(land.state.realm.story(Side::first).beaten.empty());
  CHECK(land.state.realm.annals.caught == 1);
}

TEST_CASE("A beaten hunter comes back knowing the ground, and armed against who hurt it most") {
  Land land = at_bay();
  land.skirmish().units[0].damage_dealt = 5;
  land.skirmish().units[3].damage_dealt = 9;
  REQUIRE(land.skirmish().units[3].hero()->hero_class == wire::MAGE);
  land.settle(0, true);
  // Beaten on day 1, it is back at its lair on day 4, and comes at once.
  for (int day = 2; day <= 4; ++day) land.day(".");
  CHECK(std::ranges::count_if(land.cues, [](const wire::Cue& cue) {
          return cue.campaign().text() ==
                 "Out of b, and on your trail again: Stalker. Now Charmed.";
        }) == 1);
  const skirmish::Unit& hunter = land.skirmish().units.at(4);
  const auto& conditions = land.edition->content.conditions;
  CHECK(suffers(hunter, conditions.at("charmed")));
  CHECK_FALSE(suffers(hunter, conditions.at("bronze-clad")));
  CHECK(suffers(hunter, conditions.at("at-home")));
}

TEST_CASE("A hunter is introduced when it first sets out") {
  Land land(world_text("a-b b-c c-d", "{ pursuer = 'lykaon', at = ['d'], day = 2 }"));
  land.day(".");
  CHECK_THAT(land.told(), Contains("Out of d, and on your trail: Lykaon. " +
                                   land.edition->content.breeds.at("lykaon").text));
}

TEST_CASE("A band grows once both the day and the company's level have come") {
  Land land = hunted_from('f');
  campaign::Realm& realm = land.state.realm;
  const auto size_on = [&](int day, int level) {
    realm.day = day;
    for (campaign::Companion& one : land.company().heroes)
      one.hero = at_level(*realm.content, one.hero, level);
    return band_of(realm, realm.pursuers[0]).size();
  };
  CHECK(size_on(4, 4) == 2);
  CHECK(size_on(5, 3) == 2);
  CHECK(size_on(5, 4) == 3);
}

TEST_CASE("Bands that meet in the hunt go on as one") {
  Land land(world_text("a-b b-c b-d",
                       "{ pursuer = 'mob', at = ['c'] }, { pursuer = 'mob', at = ['d'] }") +
            hunting_party);
  land.day(".");
  CHECK(land.state.realm.forces().size() == 2);
  land.day(".");
  CHECK(foes_in(land.skirmish()) == 3 + 2);
}

TEST_CASE("Of the posts that share a lot, a campaign has one") {
  const std::string post = "{ pursuer = 'mob', at = ['f'], lot = 'x' }";
  const Land land(world_text("a-f", post + ", " + post + ", " + post) + hunting_party);
  CHECK(land.state.realm.forces().size() == 1 + 1);
}

TEST_CASE("The dead gain nothing from a bounty") {
  Land land(world_text("a-b", "{ pursuer = 'toll-keepers', at = ['b'] }"));
  land.company().heroes[3].dead = true;
  const auto before = land.company().heroes;
  land.day("b");
  land.settle(0, true);
  CHECK(land.company().heroes[0].hero.experience >= before[0].hero.experience + 6000);
  CHECK(land.company().heroes[3].hero.experience == before[3].hero.experience);
}

TEST_CASE("The AI turns aside to make a stand on good ground, unless it is heedless") {
  const auto first_march = [](const Tactics& tactics) {
    // Its quest lies by way of a, fifty leagues off, and the stalker is two routes behind.
    Land land = hunted_from('d', {{'b', "'pass'"}}, "a-c:50 b-c c-e e-d");
    land.put(0, 'c');
    while (true) {
      const wire::Command command =
          choose(known_to(land.state, Side::first), {0}, tactics, land.dice);
      if (command.campaign().has_order())
        return land.state.realm.place(command.campaign().order().target()).id;
      land.play({0}, command);
    }
  };
  CHECK(first_march({}) == "b");
  CHECK(first_march({.heedless = true}) == "a");
}

TEST_CASE("A band that has mourned half its number does not waver again for being reinforced") {
  Land land = at_bay();
  land.play({0}, deployment_by(land, {0}));
  land.skirmish().units[5].status = wire::Unit::FALLEN;
  land.skirmish().units[4].health = 5000;
  land.skirmish().course.sides[Side::second].half_mourned = true;
  play_on_to_turn(land, 6);
  play_on_to_turn(land, 7);
  REQUIRE(foes_in(land.skirmish()) == 2 + 2);
  skirmish::check_morale({land.skirmish(), land.dice, land.cues});
  CHECK(land.skirmish().course.sides[Side::second].half_mourned);
}

}  // namespace
}  // namespace othismos
