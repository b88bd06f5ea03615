// The reader of puzzles, and the ways in which one ends.
#include "server/rules/phalanx/reach.h"
#include "tests/content/attempts.h"

namespace othismos {
namespace {

using PuzzleEdits = std::vector<std::pair<std::string, std::string>>;

// Its men are numbered from 0 in the order of the alphabet.
constexpr const char* riddle = R"([puzzle.riddle]
name = "Riddle"
text = "Fell Eos."
turns = 1
ground = "bridge"
everyman = { arete = 12 }
ours = [["Ajax", "Bias"], ["Chion", "Dion"]]
theirs = [["Eos", "Faon"], ["Glaukos", "Hylas"]]
quarry = ["Eos"]
men.Eos = { health = 1 }
)";

// With none of the drill's rules, and numbers of its own: a d20's 11 hits anyone who is no better
// than the striker, and any blow fells a man of 1 health.
constexpr const char* riddles_numbers = R"([phalanx]
fielded = 7
reserves = 0
first_side_names = ["a", "b", "c", "d", "e", "f", "g"]
second_side_names = ["a", "b", "c", "d", "e", "f", "g"]
talent = "2d4+4"
training = "d6-1"
most_ancillary_arete = 3
bond_tries = 0
health = 30
least_morale = -5
most_morale = 3
low_arete = 10
low_arete_penalty = 1
nerve_margin = 4
to_hit = 8
depth_bonus = 1
flank_bonus = 2
prone_bonus = 4
sword = "d6+3"
spear = "d6+1"
javelin = "d6"
injuring_blow = 9
javelins = 2
javelin_files = 2
flank_files = 2
healing = "d4"
healing_morale = 2
mending_percent = 50
days = 3
fatigue = 40
reprieves = [10, 24]
tended = 3
tending_health = 3
night_health = 4
shove_dice = "2d6"
shove_fatigue = 4
shove_cooldown = 20
shove_crush = 1
shove_won_morale = 2
shove_lost_morale = 1
[ground.bridge]
name = "Bridge"
files = 2
verge = "water"
[feature.knoll]
name = "Knoll"
weight = 2
[trait.shy]
name = "Shy"
front = -2
)";

// The least content that can hold the riddle, since the whole is slow to load so often.
std::shared_ptr<const Edition> riddle_with(const PuzzleEdits& edits, const std::string& more = "") {
  static const Bundle base = [] {
    Bundle bundle = shipped_bundle();
    std::erase_if(bundle.files, [](const auto& file) {
      constexpr std::array needless{"worlds/", "stories/",  "towns/",    "lessons.",
                                    "cities.", "campaign.", "pursuers.", "dungeons."};
      return std::ranges::any_of(needless,
                                 [&](const char* start) { return file.first.starts_with(start); });
    });
    for (auto& [path, text] : bundle.files) {
      if (path.starts_with("art/") && path.ends_with(".svg"))
        text = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"/>)";
    }
    return bundle;
  }();
  Bundle bundle = base;
  bundle.files["phalanx.toml"] = riddles_numbers + more;
  std::string& text = bundle.files["puzzles.toml"] = riddle;
  for (const auto& [part, by] : edits) text = replaced(text, part, by);
  return load_edition(std::move(bundle));
}

constexpr const char* riddles_drill = R"([phalanx.pressure]
most = 5
wound = 1
bash = 1
push = 2
[phalanx.panic]
flight = 2
broken_file = 1
leader = 3
)";

TEST_CASE("A puzzle's men differ from its everyman only as it says") {
  const auto edition =
      riddle_with({{"{ arete = 12 }", "{ arete = 13, javelins = 1 }"},
                   {"{ health = 1 }", R"({ morale = -1, trait = "shy", down = true, leads = true }
files = [{ file = 2, pressure = -3, feature = "knoll", holder = "theirs" }])"}},
                  riddles_drill);
  const PuzzleState state = attempt_at(edition->content, "riddle");
  const phalanx::Man& eos = state.man({4});
  CHECK(state.place_of(eos) == phalanx::Place{0, phalanx::front});
  CHECK(arete_of(state, eos).total() == 13 - 1 - 2);
  CHECK(eos.prone);
  CHECK(state.walls[Side::second].leader == eos.id);
  const phalanx::Man& dion = state.man({3});
  CHECK(state.place_of(dion) == phalanx::Place{1, phalanx::centre});
  CHECK(dion.health == 30);
  CHECK(javelins_left(state, dion) == 1);
  CHECK(state.lanes[1] == phalanx::Lane{&edition->content.features.at("knoll"), Side::second, -3});
}

TEST_CASE("A puzzle that the rules could not play is refused with its line and its cause") {
  const auto [part, by, line, cause] = GENERATE(table<std::string, std::string, int, std::string>(
      {{R"("Bias")", R"("Bias", "X", "Y", "Z")", 7, "at most 4 deep"},
       {R"("Bias"], ["Chion")", R"("Bias", "W", "X"], ["Y", "Z", "Chion")", 7, "only 7 may be"},
       {R"(["Chion", "Dion"])", "[], []", 7, "must have 2 entries"},
       {"Hylas", "Ajax", 8, R"(two men are named "Ajax")"},
       {"men.Eos", "men.Eros", 10, R"(no file has a man named "Eros")"},
       {"arete = 12", "arete = 12, acted = true", 7, "ours needs a man who has not acted"},
       {"arete = 12", "arete = 12, leads = true", 7, "more than one leader"},
       {"health = 1", "health = 31", 10, "from 1 to 30"},
       {"health = 1", "morale = -5", 10, "from -4 to 3"},
       {"health = 1", R"(morale = -3, trait = "shy")", 8, "would flee at once"},
       {"health = 1", "open = true", 10, "no [phalanx.shields]"},
       {R"(quarry = ["Eos"])", "", 1, "needs a goal"},
       {R"(quarry = ["Eos"])", R"(quarry = ["Ajax"])", 9, "not one of theirs"},
       {R"(quarry = ["Eos"])", R"(wards = ["Eos"])", 9, "not one of ours"},
       {"men.Eos = { health = 1 }", "files = [{ file = 1, pressure = 6 }]", 10, "from -5 to 5"},
       {"men.Eos = { health = 1 }", R"(files = [{ file = 1, feature = "knoll" }])", 10, "holder"},
       {"turns = 1", "turns = 7", 4, "from 1 to 6"},
       // Five turns and the enemy's six, with one shove each that drains 3 more.
       {"turns = 1", "turns = 5", 4, "drain the meter by 17, and the fighting pauses after 16"}}));
  CHECK_THROWS_WITH(riddle_with({{part, by}}, riddles_drill),
                    Contains(fmt::format("puzzles.toml:{}:", line)) && Contains(cause));
}

TEST_CASE("A puzzle is solved when its quarry is gone and lost when its turns are") {
  const auto edition = riddle_with({});
  const PuzzleState start = attempt_at(edition->content, "riddle");
  CHECK(answered(start, puzzle_command(phalanx::act_of({0}, wire::Act::SWORD, 4))).result ==
        phalanx::Result{Side::first, wire::PhalanxResult::PUZZLE});
  const PuzzleState idle = answered(start, puzzle_command(phalanx::act_of({0}, wire::Act::HOLD)));
  CHECK(idle.result == phalanx::Result{Side::second, wire::PhalanxResult::PUZZLE});
  CHECK(idle.turns == 1);
}

TEST_CASE("A ward must outlast the answer to the last turn and both answers to a shove") {
  // The enemy's best blows at Ajax are a sword's 7, and then a spear's 5.
  const auto [health, shoves, winner] = GENERATE(table<int, bool, Side>(
      {{7, false, Side::second}, {8, false, Side::first}, {8, true, Side::second}}));
  const auto edition =
      riddle_with({{R"(quarry = ["Eos"])", R"(wards = ["Ajax"])"},
                   {"Eos = { health = 1", fmt::format("Ajax = {{ health = {}", health)}});
  const wire::Command move =
      shoves ? shove_at(1) : puzzle_command(phalanx::act_of({3}, wire::Act::HOLD));
  const PuzzleState end = answered(attempt_at(edition->content, "riddle"), move);
  CHECK(end.result == phalanx::Result{winner, wire::PhalanxResult::PUZZLE});
  CHECK(end.turns == (shoves ? 3 : 2));
}

TEST_CASE("A solver has no extra turn for the one that the enemy skips") {
  const auto edition =
      riddle_with({{"turns = 1", "turns = 2"}, {R"(quarry = ["Eos"])", R"(wards = ["Ajax"])"}});
  PuzzleState state = attempt_at(edition->content, "riddle");
  play_in_puzzle(state, puzzle_command(phalanx::act_of({2}, wire::Act::HOLD)));
  play_in_puzzle(state, shove_at(1));
  play_in_puzzle(state, puzzle_command(phalanx::act_of({3}, wire::Act::HOLD)));
  CHECK(is_solved(state));
}

TEST_CASE("A rout on the last turn solves a puzzle whose quarry still stands") {
  const auto edition =
      riddle_with({{R"([["Eos", "Faon"], ["Glaukos", "Hylas"]])", R"([["Eos"], ["Faon"]])"},
                   {R"(quarry = ["Eos"])", R"(quarry = ["Faon"])"}});
  CHECK(answered(attempt_at(edition->content, "riddle"),
                 puzzle_command(phalanx::act_of({0}, wire::Act::SWORD, 4)))
            .result == phalanx::Result{Side::first, wire::PhalanxResult::ROUT});
}

}  // namespace
}  // namespace othismos
