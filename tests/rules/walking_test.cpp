// What a condition does when it falls on a unit in the middle of its move.
#include "tests/support/board.h"

namespace othismos {
namespace {

// A unit whose blow always tries to inflict the condition, and does 1 damage on a die of 1.
std::string binder(const std::string& condition) {
  return fmt::format(R"(
    [creature.{0}-binder]
    name = "Binder"
    art = "figures/satyr"
    size = "medium"
    level = 1
    health = 40
    armour_class = 10
    movement = 12
    agility = 1
    morale = 20
    experience = 100
    melee = {{ name = "Touch", damage = "d4", inflicts = {{ condition = "{0}", turns = 1 }} }})",
                     condition);
}

const Content& content_with_binders() {
  static const auto edition = [] {
    Bundle bundle = shipped_bundle();
    for (const auto& [id, condition] : shipped_edition()->content.conditions)
      bundle.files["binders.toml"] += binder(id);
    return load_edition(bundle);
  }();
  return edition->content;
}

// Aias has 12 movement, and the road costs 2 a tile. The binder strikes as he leaves `guarded`,
// hits, and is not saved against.
struct Corridor : Scenario {
  Corridor(const std::string& condition, int guarded, const std::string& more = "")
      : Scenario(content_with_binders(), "test") {
    read(fmt::format(R"(
      legend o rock
      row . . . . . . . .
      row o o o o o o o o
      unit Aias 1 0,0 east fighter dex=18
      unit Binder 2 {},1 north {}-binder
      unit Far 2 7,0 west asleep-binder is=held:9
      {}
      first Aias
      dice 20 1 1)",
                     guarded, condition, more));
  }

  int column() const { return unit("Aias").tile.x; }
  int blows() const {
    return static_cast<int>(
        std::ranges::count_if(cues(), [](auto& cue) { return cue.skirmish().has_struck(); }));
  }
};

TEST_CASE("A unit that a free attack stuns stops where it was struck") {
  WrittenBoard board(R"(
    row . . . . . . .
    unit Aias 1 1,0 east fighter level=10
    unit Poly 2 0,0 east cyclops
    first Aias)");
  CHECK(board.play("dice 19 1 1 1\nmove 6,0").at(2) == "Aias is stunned");
  CHECK(board.unit("Aias").tile == Tile{1, 0});
}

TEST_CASE("A move goes on as far as each condition allows, counting what was spent") {
  // At half pace his movement is 6, which is three tiles from where he began.
  const auto [condition, guarded, end] =
      GENERATE(table<std::string, int, int>({{"stunned", 1, 1},
                                             {"held", 1, 1},
                                             {"asleep", 1, 1},
                                             {"motionless", 0, 0},
                                             {"motionless", 1, 1},
                                             {"prone", 1, 3},
                                             {"prone", 4, 4},
                                             {"slowed", 0, 3},
                                             {"poisoned", 1, 6},
                                             {"hasted", 1, 6}}));
  CAPTURE(condition, guarded);
  Corridor corridor(condition, guarded);
  corridor.read("move 6,0");
  CHECK(corridor.column() == end);
}

TEST_CASE("A move that is cut short never ends on an ally") {
  const auto [condition, guarded, ally, end] = GENERATE(table<std::string, int, int, int>(
      {{"motionless", 2, 2, 1}, {"motionless", 1, 1, 0}, {"prone", 1, 3, 2}, {"prone", 1, 2, 3}}));
  CAPTURE(condition, guarded, ally);
  Corridor corridor(condition, guarded, fmt::format("unit Ally 1 {},0 east fighter", ally));
  corridor.read("move 6,0");
  CHECK(corridor.column() == end);
}

TEST_CASE("A unit that is stopped meets no guard and no trap farther on") {
  Corridor corridor("motionless", 1, "trap 3,0 spike-pit\nunit Next 2 4,1 north prone-binder");
  corridor.read("move 6,0");
  CHECK(corridor.blows() == 1);
  CHECK_FALSE(corridor.state().secrets.at(0).spent);
}

TEST_CASE("A unit that is stopped short of its target does not strike, and keeps its action") {
  Corridor corridor("prone", 1);
  corridor.read("attack Far from 6,0");
  CHECK(corridor.column() == 3);
  CHECK(corridor.blows() == 1);
  CHECK(corridor.read_line("move 2,0"));
  CHECK(corridor.read_line("undo"));
  CHECK_FALSE(corridor.read_line("defend"));
}

std::string trail_with(const std::string& things) {
  return "row . . . . . . . .\nrow . . . . . . . .\n" + things + R"(
    unit Aias 1 0,0 east fighter
    unit Dummy 2 7,0 west dummy
    first Aias)";
}

const Lines snared{"Aias springs a trap", "Aias fails save at 16", "Aias is motionless"};

TEST_CASE("A snare holds its catch on its own tile, however the move is made final") {
  WrittenBoard board(trail_with("trap 2,0 snare\ntrap 4,0 spike-pit"));
  const std::string commands = GENERATE("move 6,0\nend", "move 6,0\nattack Dummy",
                                        "attack Dummy from 6,0", "move 6,0\nsearch");
  CHECK(board.play("dice 1\n" + commands) == snared);
  CHECK(board.unit("Aias").tile == Tile{2, 0});
}

TEST_CASE("A trap that is saved against, or only wounds, stops nobody") {
  WrittenBoard board(trail_with("trap 2,0 snare\ntrap 4,0 venom-darts"));
  CHECK(board.play("dice 20 1 2 1\nmove 6,0\nattack Dummy") ==
        Lines{"Aias springs a trap", "Aias passes save at 16", "Aias springs a trap",
              "Aias fails save at 16", "Aias takes 2", "Aias is poisoned", "Aias misses Dummy"});
  CHECK(board.unit("Aias").tile == Tile{6, 0});
}

TEST_CASE("A trap comes before the free attack that lies beyond it") {
  WrittenBoard board(R"(
    legend o rock
    row . . . . . .
    row o o o . o o
    trap 1,0 snare
    unit Aias 1 0,0 east fighter
    unit Dummy 2 3,1 north dummy
    first Aias)");
  CHECK(board.play("dice 1\nmove 5,0") == snared);
  CHECK(board.unit("Aias").tile == Tile{1, 0});
}

TEST_CASE("A unit that is snared on an exit does not get away") {
  WrittenBoard board(trail_with("exit 1,0\ntrap 1,0 snare"));
  CHECK(board.play("dice 1\nmove 1,0\nrun") == snared);
  CHECK(board.refusal("run") == Refusal::NOT_ALLOWED);
}

TEST_CASE("A routed monster that is snared on an exit does not get away") {
  WrittenBoard board(open_field + R"(
    exit 4,2
    trap 4,2 snare
    unit Aias 1 1,1 east fighter dex=18
    unit Victim 2 2,1 west coward leader
    unit Other 2 4,0 west coward
    unit Dummy 2 0,2 west dummy
    first Aias
    dice 15 1 20
    attack Victim
    end)");
  CHECK(board.play("dice 1\nend").back() == "Other is motionless");
  CHECK(board.unit("Other").standing());
}

}  // namespace
}  // namespace othismos
