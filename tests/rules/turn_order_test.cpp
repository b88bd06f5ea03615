#include "server/rules/skirmish/turn_order.h"
#include "server/rules/skirmish/muster.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

// Unarmed and unarmoured, a fighter's agility is his dexterity.
std::string racers(int a, int b, int c) {
  return open_field + fmt::format(R"(
    unit A 1 0,0 east fighter dex={}
    unit B 2 4,0 west fighter dex={}
    unit C 2 4,2 west fighter dex={}
  )",
                                  a, b, c);
}

TEST_CASE("Agilities 10, 15 and 8 fill their buckets as the rule's example says") {
  WrittenBoard board(racers(10, 15, 8));
  board.begin();
  // Four steps give 40, 60, 32, and the second unit spends 50.
  CHECK(board.state().active().who->name == "B");
  CHECK(board.state().course.buckets == std::vector{40, 10, 32});
  board.play("end");
  // The fifth gives 50, 25, 40.
  CHECK(board.state().active().who->name == "A");
  CHECK(board.state().course.buckets == std::vector{0, 25, 40});
}

TEST_CASE("The tie-break decides between buckets that fill in one step") {
  // B acts at step 3, leaving 1. At step 6 A holds 54 and B 52.
  const std::string units = racers(9, 17, 5);
  SECTION("highest agility") {
    CHECK(WrittenBoard("ties highest-agility\n" + units).turns(3) == Lines{"B", "B", "A"});
  }
  SECTION("fullest bucket") {
    CHECK(WrittenBoard("ties fullest-bucket\n" + units).turns(3) == Lines{"B", "A", "B"});
  }
  SECTION("random") {
    CHECK(WrittenBoard("ties random\ndice 1\n" + units).turns(3) == Lines{"B", "A", "B"});
    CHECK(WrittenBoard("ties random\ndice 2\n" + units).turns(3) == Lines{"B", "B", "A"});
  }
}

TEST_CASE("A tie that remains is rolled") {
  CHECK(WrittenBoard("dice 1\n" + racers(10, 10, 5)).turns(2) == Lines{"A", "B"});
  CHECK(WrittenBoard("dice 2\n" + racers(10, 10, 5)).turns(2) == Lines{"B", "A"});
}

TEST_CASE("The forecast of turns marks the places that a die will decide") {
  // A acts at step 3. B and C fill together at step 5, and A again at steps 6 and 9.
  WrittenBoard board(racers(18, 10, 10));
  board.begin();
  const skirmish::Upcoming next = upcoming(board.state(), 4);
  CHECK(next.units == std::vector<skirmish::UnitId>{{1}, {2}, {0}, {0}});
  CHECK(next.ties == std::vector{0});
}

TEST_CASE("Haste and slowness change how often a turn comes") {
  // 18 fills at steps 3, 6 and 9; 12 at steps 5 and 9; 8 at step 7.
  WrittenBoard board(open_field + R"(
    unit Quick 1 0,0 east fighter dex=12 is=hasted:9
    unit Plain 2 4,0 west fighter dex=12
    unit Slow 2 4,2 west fighter dex=12 is=slowed:9)");
  CHECK(board.turns(6) == Lines{"Quick", "Plain", "Quick", "Slow", "Quick", "Plain"});
}

TEST_CASE("Initiative is a d6 plus weapon speed, lowest first, rolled anew each round") {
  const std::string units = open_field + R"(
    unit Dagger 1 0,0 east fighter melee=dagger
    unit Spear 1 0,2 east fighter melee=spear
    unit Sword 2 4,0 west fighter melee=long-sword
  )";
  SECTION("for each unit") {
    // Speeds 2, 6 and 5: first 8, 7, 9 and then 3, 12, 6.
    WrittenBoard board("order initiative\ndice 6 1 4 1 6 1\n" + units);
    CHECK(board.turns(6) == Lines{"Spear", "Dagger", "Sword", "Dagger", "Sword", "Spear"});
  }
  SECTION("for each side") {
    // 5 + 2, 5 + 6 and 1 + 5.
    WrittenBoard board("order initiative-by-side\ndice 5 1\n" + units);
    CHECK(board.turns(3) == Lines{"Sword", "Dagger", "Spear"});
    CHECK(board.dice().used_up());
  }
}

TEST_CASE("Natural weapons are as quick as their owner is small") {
  const auto [size, speed] = GENERATE(table<Size, int>({{Size::tiny, 0},
                                                        {Size::small, 3},
                                                        {Size::medium, 3},
                                                        {Size::large, 6},
                                                        {Size::huge, 9},
                                                        {Size::gargantuan, 12}}));
  Creature creature = test_content().creatures.at("dummy");
  creature.size = size;
  CHECK(figures_of(test_content(), creature).speed == speed);
}

TEST_CASE("Under initiative, extra attacks come after everyone's first") {
  // The troll acts at 1 + 9, the fighter at 6 + 10.
  WrittenBoard board(open_field + R"(
    order initiative
    unit Troll 2 1,1 west troll
    unit Aias 1 0,1 east fighter melee=two-handed-sword
    dice 1 6)");
  CHECK(board.play("dice 15 2\nattack Aias\nend") == Lines{"Troll hits Aias for 2"});
  CHECK(board.play("dice 2\nattack Troll\nend") == Lines{"Aias misses Troll"});
  CHECK(board.refusal("move 2,1") == Refusal::WRONG_TIME);
  CHECK(board.play("dice 15 3 1 6\nattack Aias") == Lines{"Troll hits Aias for 3"});
  CHECK(board.state().course.round == 2);
}

skirmish::State met_with(std::deque<int> rolls) {
  skirmish::Options options;
  options.set_map("open-plain");
  ScriptedDice dice(std::move(rolls));
  Cues cues;
  return skirmish::muster(test_content(), options, {{Side::first}, {Side::second}}, dice, cues);
}

TEST_CASE("A side is surprised on 1 or 2, which also shortens the distance") {
  const int roll = GENERATE(range(1, 7));
  const skirmish::State state = met_with({roll, 6, 2});
  for (const skirmish::Unit& unit : state.units) {
    CHECK(unit.surprised == (unit.side() == Side::first && roll <= 2));
  }
  CHECK(state.setup.distance == (roll <= 2 ? 1 : 2));
}

TEST_CASE("Each unit of a surprised side loses its first turn, and only that") {
  skirmish::State state = met_with({1, 6, 2});
  SecretDice dice = SecretDice::seeded(1);
  Cues cues;
  for (const Seat seat : {Seat{0}, Seat{1}}) {
    wire::Command deploy;
    *deploy.mutable_skirmish()->mutable_deploy()->mutable_placements() =
        prompt_for(state, seat).skirmish().deploy().suggested();
    skirmish::apply({state, dice, cues}, seat, deploy);
  }
  wire::Command pass;
  pass.mutable_skirmish()->mutable_end_turn();
  while (state.course.turns < 40)
    skirmish::apply({state, dice, cues}, state.active().who->seat, pass);

  std::vector<int> lost;
  for (const wire::Cue& cue : cues) {
    if (cue.skirmish().has_turn_lost()) lost.push_back(cue.skirmish().turn_lost().unit());
  }
  CHECK_THAT(lost, UnorderedEquals(std::vector{0, 1, 2, 3}));
}

TEST_CASE("A deployment must put each unit once on a free tile of its zone") {
  const skirmish::State state = met_with({6, 6, 2});
  wire::Command command;
  auto& places = *command.mutable_skirmish()->mutable_deploy()->mutable_placements();
  places = prompt_for(state, {0}).skirmish().deploy().suggested();
  REQUIRE_FALSE(skirmish::check(state, {0}, command));

  SECTION("one missing") { places.RemoveLast(); }
  SECTION("one twice") { places[1].set_unit(places[0].unit()); }
  SECTION("two on a tile") { places[1].set_cell(places[0].cell()); }
  SECTION("in the enemy's zone") {
    places[0].set_cell(state.map().cell(state.zone(Side::second)[0]));
  }
  SECTION("an enemy unit") { places[0].set_unit(7); }
  CHECK(skirmish::check(state, {0}, command));
}

TEST_CASE("Allies learn where each other mean to stand and the enemy learns nothing") {
  skirmish::Options options;
  options.set_map("open-plain");
  SecretDice dice = SecretDice::seeded(1);
  Cues cues;
  skirmish::State state = skirmish::muster(
      test_content(), options, {{Side::first}, {Side::first}, {Side::second}}, dice, cues);
  const auto offered = [&](int seat) { return prompt_for(state, {seat}).skirmish().deploy(); };
  const auto same = [](const wire::Placement& one, const wire::Placement& other) {
    return one.unit() == other.unit() && one.cell() == other.cell();
  };
  CHECK(offered(0).allies_size() == 2);
  CHECK(std::ranges::equal(offered(0).allies(), offered(1).suggested(), same));
  CHECK(std::ranges::equal(offered(1).allies(), offered(0).suggested(), same));
  CHECK(offered(2).allies().empty());

  const std::string enemys = offered(2).SerializeAsString();
  wire::Command deploy;
  *deploy.mutable_skirmish()->mutable_deploy()->mutable_placements() = offered(1).suggested();
  skirmish::apply({state, dice, cues}, {1}, deploy);
  CHECK(offered(0).allies().empty());
  CHECK(offered(2).SerializeAsString() == enemys);
}

}  // namespace
}  // namespace othismos
