#include "client/link/plans.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/levy.h"
#include "shared/answers.h"
#include "shared/view.h"
#include "tests/harness/files.h"
#include "tests/support/land.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

const std::string ladder = "a-b b-c c-d d-e";
const std::vector allies{Side::first, Side::first};
const std::vector two_sides{Side::first, Side::second};

std::string guard_at(char place) {
  return fmt::format("{{ pursuer = 'statue', at = ['{}'] }}", place);
}

void enlist_men(Land& land, int company, int men) {
  campaign::recruit({land.state, land.dice, land.cues}, {company}, men);
}

TEST_CASE("A march takes its length over the speed, and a levy slows it") {
  Land land(world_text("a-b b-c:8", ""));
  land.day("b");
  land.day("c");
  CHECK(land.company_at() == "bc");
  land.day("b");
  CHECK(land.company_at() == "b");
  enlist_men(land, 0, 1);
  land.day("a");
  CHECK(land.company_at() == "ab");
}

TEST_CASE("A bad order is refused with its reason") {
  Land land(world_text(ladder + " a-e:4:track:hidden", ""), allies);
  const auto refusal = [&](const wire::Command& command) {
    return reason_of(check(land.state, {0}, command));
  };
  CHECK(refusal(land.order(0, 'c')) == "No route leads there from here.");
  CHECK(refusal(land.order(0, 'e')) == "No route leads there from here.");
  CHECK(refusal(land.order(1, 'b')) == "That is not your company.");
  CHECK(refusal(land.order(0, '0')) == "There is no such ally to follow.");
  const wire::Command yesterday = land.order(0, 'b');
  land.day("..");
  CHECK(refusal(yesterday) == "It is day 2, not day 1.");
}

TEST_CASE("A follower goes with its leader or after it, and a ring of followers rests") {
  Land land(world_text(ladder, ""), allies);
  land.day("b0");
  CHECK(land.company_at(1) == "b");
  land.put(0, 'e');
  land.day(".0");
  CHECK(land.company_at(1) == "c");
  land.company(1).heroes[0].wounds = 1;
  land.day("10");
  CHECK(land.company_at(0) + land.company_at(1) == "ec");
  CHECK(land.company(1).heroes[0].wounds == 0);
}

TEST_CASE("Wandering finds a hidden route, for that side alone") {
  Land land(world_text(ladder + " a-e:4:track:hidden", ""), two_sides);
  const MatchView theirs = view_of(land.state, Side::second);
  land.day("?.");
  CHECK(view_of(land.state, Side::second).entities().size() == theirs.entities().size());
  land.day("e.");
  CHECK(land.company_at() == "e");
}

TEST_CASE("Rest heals half and restores spells, and only a temple raises the dead") {
  Land land(world_text(ladder, ""));
  auto& heroes = land.company().heroes;
  const int health = figures_of(land.edition->content, heroes[0].hero).max_health;
  heroes[0].wounds = health - 1;
  heroes[1].spent = {1};
  heroes[2].dead = true;
  land.day("b");
  land.day(".");
  CHECK(heroes[0].wounds == health - 1 - (health + 1) / 2);
  CHECK(heroes[1].spent == Slots{});
  CHECK(heroes[2].dead);
  land.day("a");
  land.day(".");
  CHECK_FALSE(heroes[2].dead);
}

TEST_CASE("A company sees two routes far, and beyond that has last sightings") {
  Land land(world_text(ladder, ""), two_sides);
  const auto& sightings = land.state.realm.knowledge[Side::first].sightings;
  land.put(1, 'd');
  CHECK_FALSE(sightings.at(1).in_sight());
  land.day(".c");
  CHECK(sightings.at(1).in_sight());
  land.day(".d");
  CHECK_FALSE(sightings.at(1).in_sight());
  CHECK(sightings.at(1).spot().to() == land.place('c'));
}

TEST_CASE("A battle is fought on the ground of its place, which then stays clear") {
  Land land(world_text(ladder, guard_at('b'), {{'b', "'bridge'"}}));
  land.day("b");
  CHECK(land.battles() == "0 v statue at b");
  CHECK(land.skirmish().map().id == land.edition->content.sites.at("bridge").field->id);
  land.settle(0, true);
  land.day("a");
  land.day("b");
  CHECK(land.battles().empty());
}

TEST_CASE("A band that is sighted is the one that takes the field") {
  Land land(world_text(ladder, "{ pursuer = 'toll-keepers', at = ['b'] }"));
  // It is written as a captain and three spartoi, and when hard has one follower more.
  land.state.realm.difficulty = wire::CampaignOptions::HARD;
  land.day(".");
  CHECK(land.state.realm.knowledge[Side::first].sightings.at(campaign::most_companies).strength() ==
        "Sown captain · Spartos ×4");
  land.day("b");
  CHECK(std::ranges::count(land.skirmish().units, Side::second, &skirmish::Unit::side) == 5);
}

TEST_CASE("A new level is told, of those who reach one") {
  Land land(world_text(ladder, "{ pursuer = 'toll-keepers', at = ['b'] }"));
  // Its 6000 experience bring a fighter from 5000 to level 4, and nobody past the last level.
  for (campaign::Companion& one : land.company().heroes) one.hero.experience = 1'000'000;
  land.company().heroes[0].hero.experience = 5000;
  land.day("b");
  land.play(land.state.realm.world_seat, concession());
  CHECK(std::ranges::count(land.cues, "A new level: Brasidas 4. A talent can be chosen in camp.",
                           [](const wire::Cue& cue) { return cue.campaign().text(); }) == 1);
}

TEST_CASE("A wild place keeps giving encounters") {
  Land land(world_text(ladder, "", {{'b', "'plain', wild = 'statue'"}}));
  land.put(0, 'b');
  for (int day = 0; day < 60; ++day) {
    land.day("?");
    if (!land.battles().empty()) land.settle(0, true);
  }
  // Three in ten, give or take three standard deviations.
  CHECK(std::abs(land.state.realm.battles - 18) < 11);
}

TEST_CASE("Forces that cross meet on the route's ground, and only the winner arrives") {
  Land land(world_text("a-b b-c:4:sea c-d", ""), two_sides);
  land.put(0, 'b');
  land.put(1, 'c');
  land.day("cb");
  CHECK(land.battles() == "0 v 1 at bc");
  CHECK(land.skirmish().map().id == "ships");
  land.settle(0, true);
  // The loser is found at c, so they fight again there, and it can then fall back to d.
  CHECK(land.battles() == "0 v 1 at c");
  land.settle(0, true);
  CHECK(land.company_at(0) + land.company_at(1) == "cd");
}

TEST_CASE("A side that runs falls back one route and loses its next order") {
  Land land(world_text(ladder, guard_at('c')), allies);
  land.put(0, 'b');
  land.day("c.");
  land.settle(0, false);
  CHECK(land.company_at() == "b");
  CHECK_FALSE(awaits(land.state, {0}));
  land.day(".");
  CHECK(awaits(land.state, {0}));
}

TEST_CASE("With no way back a company is defeated, and holds up no day") {
  Land land(world_text(ladder, ""), {Side::first, Side::second, Side::second}, {},
            {{"return_days = 1", "return_days = 0"}});
  land.put(0, 'd');
  land.put(1, 'e');
  land.day("e..");
  land.settle(0, true);
  CHECK(land.company(1).out);
  land.day("..");
  CHECK(land.state.realm.day == 3);
}

TEST_CASE("In co-op a wiped-out company returns at a temple, poorer") {
  Land land(world_text(ladder, guard_at('c')));
  land.company().heroes[0].hero.purse = purse_of(worth(10, Coin::gold));
  land.put(0, 'b');
  land.day("c");
  land.settle(0, false, true);
  // The lost day is played at once, and the player must still be shown how the battle ended.
  CHECK(land.state.realm.day == 3);
  CHECK(land.state.engagement(1));
  CHECK(land.company_at() == "a");
  CHECK_FALSE(land.company().heroes[0].dead);
  CHECK(land.company().heroes[0].hero.purse.total() == worth(5, Coin::gold));
}

TEST_CASE("Three hostile forces fight in pairs, in order of arrival") {
  // The guard was there. The second company has 2 leagues to go, and the first 4.
  Land land(world_text("a-b b-c:2 c-d", guard_at('b')), two_sides);
  land.put(1, 'c');
  land.day("bb");
  CHECK(land.battles() == "1 v statue at b");
  CHECK_FALSE(awaits(land.state, {0}));
  land.settle(1, true);
  CHECK(land.battles() == "0 v 1 at b");
}

TEST_CASE("Allies at one place fight together, and battles elsewhere run at the same time") {
  Land land(world_text(ladder, guard_at('b') + "," + guard_at('d')),
            {Side::first, Side::first, Side::first});
  land.put(2, 'e');
  land.day("bbd");
  CHECK(land.battles() == "01 v statue at b; 2 v statue at d");
  land.settle(2, true);
  CHECK(land.state.realm.day == 1);
  land.settle(0, true);
  CHECK(land.state.realm.day == 2);
}

TEST_CASE("An ally's victory elsewhere is kept by those who were still fighting") {
  Land land(world_text(ladder, guard_at('b') + ", { pursuer = 'toll-keepers', at = ['d'] }"),
            allies);
  land.put(1, 'e');
  const int before = land.company().heroes[0].hero.experience;
  land.day("bd");
  land.settle(1, true);
  land.settle(0, false);
  // Each of two allies gets all of the toll-keepers' 6000.
  CHECK(land.company().heroes[0].hero.experience == before + 6000);
}

TEST_CASE("Being wiped out is no way past a guard") {
  Land land(world_text(ladder, guard_at('c'), {{'d', "'city'"}}));
  land.put(0, 'b');
  land.day("c");
  land.settle(0, false, true);
  CHECK(land.company_at() == "a");
}

TEST_CASE("A company that rested can't be surprised, and deploys last") {
  Land land(world_text(ladder, "{ pursuer = 'fury', at = ['b'] }"));
  land.dice = SecretDice::seeded(GENERATE(range(0, 12)));
  land.day(".");
  CHECK_FALSE(land.skirmish().units[0].surprised);
  CHECK_FALSE(awaits(land.state, {0}));
  CHECK(awaits(land.state, {1}));
}

TEST_CASE("Who meets decides between a skirmish and a phalanx") {
  const auto against_army = [](int men) {
    Land land(world_text("a-b:2", "{ pursuer = 'army', at = ['b'] }"));
    enlist_men(land, 0, men);
    land.day(".");
    return land.battles();
  };
  CHECK(against_army(0) == "0 v army at a");
  CHECK(against_army(5) == "0 v army at a in line");

  const int men = GENERATE(7, 8);
  Land land(world_text("a-b:2", ""), two_sides);
  land.put(1, 'b');
  enlist_men(land, 0, 20);
  enlist_men(land, 1, men);
  land.day(".a");
  CHECK(land.battles() == (men == 8 ? "0 v 1 at a in line" : "0 v 1 at a"));
}

TEST_CASE("Wounds, deaths, spent spells and experience carry from battle to battle") {
  Land land(world_text(ladder, guard_at('b') + "," + guard_at('c')));
  const int experience = land.company().heroes[0].hero.experience;
  land.day("b");
  auto& units = land.skirmish().units;
  const Slots slots = units[1].slots;
  units[0].health = 3;
  units[1].slots[0] -= 1;
  units[2].status = wire::Unit::FALLEN;
  land.settle(0, true, true);
  // An asp is worth 65, nine times over, and shared among three.
  CHECK(land.company().heroes[0].hero.experience == experience + 65 * 9 / 3);

  land.day("c");
  const auto& next = land.skirmish().units;
  CHECK(std::ranges::count(next, Side::first, &skirmish::Unit::side) == 3);
  CHECK(next[0].health == 3);
  CHECK(next[1].slots[0] == slots[0] - 1);
}

TEST_CASE("A levy's dead, injuries and bonds carry from battle to battle") {
  Land land(world_text("a-b:2", "{ pursuer = 'army', at = ['b'] }"));
  enlist_men(land, 0, 3);
  auto& levy = land.company().levy;
  for (auto& man : levy) man.who.ties.clear();
  const phalanx::Bond* bond = &land.edition->content.bonds.at("friends");
  levy[1].who.ties = {{{0}, bond}, {{2}, bond}};
  land.day(".");
  auto& men = std::get<phalanx::State>(land.state.engagements[0].battle).men;
  men[0].health = 0;
  men[1].injuries = 2;
  men[2].status = wire::Hoplite::FLED;
  land.settle(0, true);
  REQUIRE(levy.size() == 2);
  CHECK(levy[0].injuries == 2);
  CHECK(levy[0].who.ties == std::vector<phalanx::Tie>{{{1}, bond}});
}

TEST_CASE("Co-op is won by the main quest, conquest by most cities, and the hunt at a haven") {
  Land coop(world_text("a-z", ""));
  coop.day("z");
  coop.play({0}, answers_to(prompt_for(coop.state, {0}))[0][0]);
  CHECK(coop.state.realm.result.value().epilogue() == "All is well.");
  CHECK(coop.state.realm.result.value().winner() == 0);

  Land conquest(world_text(ladder, "", {{'b', "'city'"}}), two_sides);
  conquest.day("b.");
  for (int night = 1; night < conquest.state.realm.rules().holding_days; ++night)
    conquest.day("..");
  REQUIRE(conquest.state.realm.result.value().has_winner());
  CHECK(conquest.state.realm.result.value().winner() == 0);

  Land hunt(world_text("a-b b-y:2", ""), two_sides);
  hunt.state.realm.goal = wire::CampaignOptions::HUNT;
  hunt.company().relic = true;
  hunt.put(0, 'b');
  hunt.day("y.");
  for (int day = 0; day < hunt.state.realm.rules().rivalry.rite_days; ++day) hunt.day("..");
  CHECK(hunt.state.realm.result.value().cause() == "The relic is safe at y.");
}

TEST_CASE("A fault in a world names its line and its cause") {
  CHECK_THROWS_WITH(Land(world_text("a-b c-d", "")),
                    Contains("test.toml:") && Contains("c is unreachable"));
  CHECK_THROWS_WITH(Land(world_text("a-b b-a", "")),
                    Contains("test.toml:11:") && Contains("a route must join"));
  CHECK_THROWS_WITH(Land(world_text("a-b", guard_at('q'))), Contains("there is no place \"q\""));
  CHECK_THROWS_WITH(Land(world_text("a-b:4:sea", "{ pursuer = 'army', at = ['b'] }")),
                    Contains("army can't get to a"));
}

TEST_CASE("Only a city gives recruits") {
  Land land(world_text("a-b", ""));
  land.day("+");
  CHECK_FALSE(land.company().levy.empty());
  land.day("b");
  while (land.company_at() != "b") land.day("b");
  CHECK(reason_of(check(land.state, {0}, land.order(0, '+'))) ==
        "Only a city has hoplites to give.");
}

TEST_CASE("In the hunt, whoever concedes with the relic loses, though they be the hunter") {
  const int holder = GENERATE(0, 1);
  Land hunt(world_text("a-b b-y:2", ""), two_sides);
  hunt.state.realm.goal = wire::CampaignOptions::HUNT;
  hunt.company(holder).relic = true;
  hunt.play({holder}, concession());
  REQUIRE(hunt.state.realm.result.value().has_winner());
  CHECK(hunt.state.realm.result.value().winner() == 1 - holder);
}

}  // namespace
}  // namespace othismos
