#include "server/ai/skirmish/building.h"
#include "server/ai/skirmish/choose.h"
#include "server/ai/skirmish/judgement.h"
#include "server/content/party_file.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/tools/simulate.h"
#include "tests/support/board.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

skirmish::Command chosen_by_hard(const std::string& position) {
  WrittenBoard board(position);
  board.begin();
  SecretDice whim = SecretDice::seeded(1);
  return skirmish::choose(known_to(board.state(), Side::first), {0}, {wire::HARD_AI}, whim)
      .skirmish();
}

TEST_CASE("The AI closes") {
  const auto command = chosen_by_hard(R"(
    row . . . . . . . . . . . . . . . . . .
    unit Aias 1 0,0 east fighter melee=long-sword
    unit Dummy 2 17,0 west dummy)");
  CHECK(command.move().cell() == 6);
}

TEST_CASE("The AI goes round to the rear") {
  const auto command = chosen_by_hard(open_field + R"(
    unit Sinon 1 4,0 west thief melee=dagger
    unit Hektor 2 2,1 west fighter dex=17 armour=chain shield=large-shield
    first Sinon)");
  CHECK(command.attack().from() == 1 * 5 + 3);
}

TEST_CASE("The AI strikes the foe that it can finish") {
  const auto command = chosen_by_hard(open_field + R"(
    unit Aias 1 2,1 east fighter melee=long-sword
    unit Fresh 2 3,1 west fighter
    unit Spent 2 2,0 south fighter health=2
    first Aias)");
  CHECK(command.attack().target() == 2);
}

TEST_CASE("The hard AI finishes a fight that it has all but won") {
  const auto command = chosen_by_hard(open_field + R"(
    unit Aias 1 2,1 east fighter level=9 melee=long-sword
    unit Teukros 1 0,0 east fighter level=9 melee=long-sword
    unit Nestor 1 0,2 east fighter level=9 melee=long-sword
    unit Spent 2 3,1 west fighter health=1
    first Aias)");
  CHECK(command.attack().target() == 3);
}

TEST_CASE("However far ahead a side is, it would rather have won") {
  for (int seed = 0; seed < 12; ++seed) {
    BySide<double> best_hope;
    self_play(seed, [&](const Step& step) {
      for (const Side side : both_sides) {
        if (step.after.course.turn)
          best_hope[side] = std::max(best_hope[side], skirmish::judge(step.after, side));
        if (step.after.over() && step.after.course.result.value().winner == side)
          CHECK(skirmish::judge(step.after, side) > best_hope[side]);
      }
    });
  }
}

TEST_CASE("The hard AI takes the point that wins before the blow that kills") {
  WrittenBoard board(R"(
    legend S shrine
    row S . . . . .
    unit Aias 1 2,0 east fighter melee=long-sword
    unit Spent 2 4,0 west fighter health=1
    unit Far 2 5,0 west fighter
    first Aias)");
  board.begin();
  skirmish::State state = board.state();
  Map map = state.map();
  map.shrines = {{0, 0}};
  state.setup.map = &map;
  state.course.sides[Side::first].points = state.content().rules.versus_goal - 1;
  SecretDice whim = SecretDice::seeded(1);
  const wire::Command command = skirmish::choose(state, {0}, {wire::HARD_AI}, whim);
  REQUIRE(command.skirmish().has_move());
  CHECK(command.skirmish().move().cell() == 0);
}

TEST_CASE("The AI barges a foe who stands on a brink") {
  const auto command = chosen_by_hard(R"(
    legend X chasm
    row . . X
    unit Aias 1 0,0 east guard melee=short-sword talents=barge
    unit It 2 1,0 west dummy
    first Aias)");
  CHECK(command.perform().talent() == "barge");
}

TEST_CASE("The AI goes round a fire") {
  const auto command = chosen_by_hard(R"(
    legend F blaze
    row . . F .
    row . . . .
    unit Aias 1 0,0 east guard melee=short-sword
    unit It 2 3,0 west dummy
    first Aias)");
  CHECK(command.attack().from() == 1 * 4 + 3);
}

TEST_CASE("The AI opens a door that is in its way") {
  const auto command = chosen_by_hard(R"(
    legend D shut-door
    row . D . .
    unit Aias 1 0,0 east guard melee=short-sword
    unit It 2 3,0 west dummy
    first Aias)");
  CHECK(command.perform().talent() == "open-door");
}

// Whether a hero who stands on an exit runs from a shade, with these others on the field.
bool runs_from_a_shade(wire::Player level, const std::string& others) {
  WrittenBoard board(open_field + R"(
    exit 0,0
    unit Aias 1 0,0 east guard melee=long-sword
    unit It 2 4,0 west shade
    )" + others + "\nfirst Aias");
  board.begin();
  skirmish::State state = board.state();
  state.setup.monsters = true;
  SecretDice whim = SecretDice::seeded(1);
  return skirmish::choose(state, {0}, {level}, whim).skirmish().has_run();
}

TEST_CASE("The AI leaves a fight in which its side can hurt nobody") {
  const auto level = GENERATE(wire::NORMAL_AI, wire::HARD_AI);
  const std::string ally = "unit Nestor 1 0,2 east ";
  CHECK(runs_from_a_shade(level, ally + "guard melee=long-sword bag=healing-salve"));
  CHECK_FALSE(runs_from_a_shade(level, ally + "guard melee=long-sword bag=sacred-oil"));
  CHECK_FALSE(runs_from_a_shade(level, ally + "guard melee=long-sword is=anointed:3"));
  CHECK_FALSE(runs_from_a_shade(level, ally + "mage int=16"));
  CHECK_FALSE(runs_from_a_shade(level, "unit Mortal 2 4,2 west dummy"));
}

// The hard AI's hero, after its turn under the titan's warning.
skirmish::Unit after_warning(const std::string& deed) {
  WrittenBoard board(open_field + R"(
    unit Aias 1 1,1 east guard melee=short-sword dex=12
    unit Titan 2 3,0 west titan
    first Titan
    perform )" + deed +
                     "\nend");
  skirmish::State state = board.state();
  SecretDice dice = SecretDice::seeded(1);
  Cues cues;
  while (state.active().hero())
    skirmish::apply({state, dice, cues}, {0}, skirmish::choose(state, {0}, {wire::HARD_AI}, dice));
  return state.units.front();
}

TEST_CASE("The AI steps out from under a blow, and turns from a gaze, without defending") {
  for (const char* deed : {"slam 2,1", "glare 3,0"}) {
    INFO(deed);
    const skirmish::Unit hero = after_warning(deed);
    CHECK(hero.wounds() == 0);
    CHECK_FALSE(hero.defending);
  }
}

TEST_CASE("The AI stands in the gap before its mage") {
  const auto command = chosen_by_hard(R"(
    legend # wall
    row . . . # . . .
    row . . . . . . .
    row . . . # . . .
    unit Aias 1 0,0 east guard str=14 armour=splint shield=large-shield melee=short-sword
    unit Medeia 1 2,0 east mage health=3 dex=16
    unit Hektor 2 6,1 west fighter melee=long-sword str=18 dex=16
    first Aias)");
  CHECK(has(std::array{1 * 7 + 2, 1 * 7 + 3}, command.move().cell()));
}

TEST_CASE("The AI builds parties that a player could have made, of mixed classes") {
  const Content& content = shipped_edition()->content;
  SecretDice dice = SecretDice::seeded(GENERATE(range(0, 10)));
  const std::vector<Hero> party = skirmish::build_party(content, 4, 6, dice);
  const std::vector<Hero> read = read_party(content, write_party(content, party), "party.toml");
  REQUIRE(read.size() == 4);
  std::multiset<HeroClass> classes;
  for (int index = 0; index < 4; ++index) {
    CHECK(figures_of(content, at_level(content, read[index], 6)) ==
          figures_of(content, party[index]));
    CHECK(read[index].bag == party[index].bag);
    CHECK(choices_waiting(content, party[index]).empty());
    classes.insert(party[index].hero_class);
  }
  for (const HeroClass base : hero_classes) CHECK(classes.count(base) <= 2);
}

TEST_CASE("The AI brings a proven party if one is of the size, with a talent for every level") {
  const Content& content = shipped_edition()->content;
  SecretDice dice = SecretDice::seeded(1);
  const auto gear_of = [](const std::vector<Hero>& party) {
    std::vector<const Ware*> gear;
    for (const Hero& hero : party) gear.insert(gear.end(), hero.gear.begin(), hero.gear.end());
    return gear;
  };
  const std::vector<Hero> party = skirmish::choose_party(content, 4, 6, dice);
  CHECK(std::ranges::any_of(content.parties, [&](const auto& proven) {
    return gear_of(proven.second.heroes) == gear_of(party);
  }));
  for (const Hero& hero : party) CHECK(hero.talents.size() == 6);
  CHECK(skirmish::choose_party(content, 5, 6, dice).size() == 5);
}

TEST_CASE("Self-play uses every kind of command but the plan, which is for a player who waits") {
  std::set<int> kinds;
  for (int seed = 0; seed < 36; ++seed) {
    self_play(seed, [&](const Step& step) { kinds.insert(step.command.skirmish().kind_case()); });
  }
  CHECK(kinds.insert(skirmish::Command::kPlan).second);
  CHECK(count(kinds) == skirmish::Command::descriptor()->field_count());
}

Tally trial(wire::Player a, wire::Player b, int matches, std::uint64_t seed) {
  wire::MatchOptions options;
  options.mutable_skirmish();
  return simulate(shipped_edition(), {options, matches, seed, {a}, {b}});
}

TEST_CASE("The signature follows from the seed") {
  const auto signature = [](int seed) {
    return trial(wire::HARD_AI, wire::EASY_AI, 4, seed).signature;
  };
  CHECK(signature(1) == signature(1));
  CHECK(signature(1) != signature(2));
}

TEST_CASE("Each level of AI beats the one below") {
  CHECK(trial(wire::HARD_AI, wire::RANDOM_AI, 100, 1).wins_a >= 95);
  CHECK(trial(wire::HARD_AI, wire::NORMAL_AI, 150, 1).wins_a >= 100);
  CHECK(trial(wire::NORMAL_AI, wire::EASY_AI, 100, 1).wins_a >= 60);
}

}  // namespace
}  // namespace othismos
