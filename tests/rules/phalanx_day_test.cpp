#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/muster.h"
#include "server/rules/phalanx/shove.h"
#include "tests/support/lines.h"

namespace othismos {
namespace {

using phalanx::Plan;
using wire::Act;

TwoLines four_files() { return {"AB CD EF GH", "ab cd ef gh"}; }

TEST_CASE("Sides alternate, and a man acts again only when all his side have") {
  TwoLines lines("AB .", "abcd .");
  lines.play(act('A', Act::HOLD));
  CHECK(lines.refusal(act('B', Act::HOLD)) == Refusal::BAD_TARGET);
  lines.play(act('a', Act::HOLD));
  CHECK(lines.refusal(act('A', Act::HOLD)) == Refusal::WRONG_TIME);
  // The front checks its nerve at each new cycle.
  CHECK(lines.play(act('B', Act::HOLD), {1}) == Lines{"new cycle", "A stands"});
  lines.play(act('b', Act::HOLD));
  CHECK_FALSE(lines.check(act('A', Act::HOLD)));
}

TEST_CASE("Allies take a side's turns in rotation") {
  TwoLines lines = four_files();
  lines.state.walls[Side::first].seats = {{0}, {2}};
  std::vector<int> seats;
  for (const char man : std::string("AaBbCc")) {
    seats.push_back(lines.state.walls[lines.state.mover].seat_to_move().value);
    lines.play(act(man, Act::HOLD));
  }
  CHECK(seats == std::vector{0, 1, 2, 1, 0, 1});
}

TEST_CASE("Queued holds are taken one a turn, until the cycle ends") {
  TwoLines lines("AB .", "abcd .");
  wire::Command hold_all;
  hold_all.mutable_phalanx()->mutable_hold_all();
  lines.play(hold_all);
  CHECK(lines.state.turns == 1);
  CHECK(lines.play(act('a', Act::HOLD), {1}) == Lines{"new cycle", "A stands"});
  lines.play(act('b', Act::HOLD));
  CHECK(awaits(lines.state, Seat{0}));
}

TEST_CASE("A failed nerve check costs 1 morale, or 2 if it is already negative") {
  const auto cycle = [](int spirit, int roll) {
    TwoLines lines("AB .", "ab .");
    lines.man('A').acted = true;
    lines.man('A').spirit = spirit;
    const Lines told = lines.play(act('B', Act::HOLD), {roll});
    return Lines(told.begin() + 1, told.end());
  };
  // He fails on more than Arete + 4.
  CHECK(cycle(0, 16) == Lines{"A stands"});
  CHECK(cycle(0, 17) == Lines{"A wavers", "A -1"});
  CHECK(cycle(-1, 16) == Lines{"A wavers", "A -2"});
}

TEST_CASE("At morale -5 a man flees, and each loss costs his file 1") {
  TwoLines lines("A .", "abc d");
  lines.man('a').health = 1;
  lines.man('b').spirit = -4;
  CHECK(lines.play(act('A', Act::SWORD, 'a'), {20, 1, 1, 1}) ==
        Lines{"a takes 4", "new cycle", "A stands", "a falls", "b -1", "c -1", "b flees", "c -1",
              "c stands"});
}

TEST_CASE("A side routs when half of those it fielded are lost") {
  TwoLines lines = four_files();
  lines.man('b').health = 1;
  lines.state.walls[Side::second].lost = GENERATE(6, 7);
  const bool half = lines.state.walls[Side::second].lost == 7;
  lines.play(act('B', Act::SPEAR, 'b'), {20, 1});
  CHECK(lines.state.result == (half ? std::optional(phalanx::Result{Side::first}) : std::nullopt));
}

TwoLines paused_at(int mark) {
  TwoLines lines = four_files();
  lines.state.walls[Side::first].order.formation = wire::TWO_ROWS;
  lines.bench('R', &phalanx::Order::reserve);
  lines.man('A').health = 2;
  lines.man('A').injuries = 1;
  lines.state.fatigue = mark + 2;
  CHECK(lines.play(act('B', Act::HOLD)).empty());
  CHECK(lines.play(act('b', Act::HOLD)) == Lines{mark == 0 ? "CAMP" : "REPRIEVE"});
  return lines;
}

void call_up(Plan& plan) { plan.order.queue = std::exchange(plan.order.reserve, {}); }

TEST_CASE("At a reprieve men are rearranged and healed, but the reserve stays out") {
  TwoLines lines = paused_at(GENERATE(60, 30));
  CHECK(lines.refusal(act('A', Act::HOLD)) == Refusal::WRONG_TIME);
  CHECK(lines.refusal(lines.array(Side::first, call_up)) == Refusal::WRONG_TIME);
  lines.play(lines.array(Side::first, [](Plan& plan) {
    std::ranges::reverse(plan.order.files[0]);
    plan.tend = {{id_of('A')}};
  }));
  // Only the man who is new to the front checks his nerve.
  CHECK(lines.play(lines.array(Side::second), {1}) ==
        Lines{"A heals 3, mended", "FIGHTING", "B stands"});
  CHECK(lines.files(Side::first) == "BA CD EF GH");
  CHECK(lines.refusal(act('B', Act::HOLD)) == Refusal::WRONG_TIME);
}

TEST_CASE("Sunset brings a night's rest, and the reserve may join for the next day") {
  TwoLines lines = paused_at(0);
  CHECK(lines.man('A').health == 2 + 4);
  lines.play(lines.array(Side::first, call_up));
  lines.play(lines.array(Side::second), {1, 1, 1, 1, 1, 1, 1, 1});
  CHECK(lines.state.day == 2);
  CHECK(lines.state.fatigue == 90);
  CHECK(lines.state.walls[Side::first].fielded == 9);
}

TEST_CASE("A side may withdraw at a reprieve or at night, and not in the fight") {
  wire::Command withdraw;
  withdraw.mutable_phalanx()->mutable_withdraw();
  CHECK(four_files().refusal(withdraw) == Refusal::WRONG_TIME);
  CHECK(paused_at(GENERATE(30, 0)).play(withdraw) == Lines{"side 2 wins"});
}

TEST_CASE("After three days the side with more men holds the field") {
  const auto [second, verdict] = GENERATE(table<std::string, std::string>(
      {{"a b", "side 1 wins"}, {"ab c", "draw"}, {"ab cd", "side 2 wins"}}));
  TwoLines lines("AB C", second);
  lines.state.day = 3;
  lines.state.fatigue = 1;
  CHECK(lines.play(act('A', Act::HOLD)) == Lines{verdict});
}

TEST_CASE("A shove must roll higher, with mean Arete and 1 for each man behind the first") {
  // 12 + 2 against 12 + 1.
  const TwoLines lines("ABC D", "ab c");
  CHECK(TwoLines(lines).play(shove_at(0), {3, 3, 3, 4}) == Lines{"held", "A -1", "B -1", "C -1"});
  CHECK(TwoLines(lines).play(shove_at(0), {3, 4, 3, 4}) == Lines{"driven back", "a -2", "b -2"});
  // Of 1296 falls 146 are ties, and the shover has those and half of the rest.
  const wire::Odds odds = quote_shove(lines.state, Side::first, 0).success();
  CHECK(std::pair(odds.ways(), odds.out_of()) ==
        std::pair(std::uint64_t{146 + 575}, std::uint64_t{1296}));
}

TEST_CASE("A won shove drives the file back two spaces, and two men push into their line") {
  TwoLines lines("AB CDE FG HI", "abc de fg hi");
  lines.play(shove_at(1), {6, 6, 1, 1});
  CHECK(shift_of(lines.state, 1) == 2);
  CHECK(lines.man('e').health == 11);
  CHECK(lines.refusal(act('d', Act::SWORD, 'C')) == Refusal::NOT_ALLOWED);
  // They are open to the files beside them, as those are to them.
  CHECK(lines.targets('a', Act::SWORD) == "ACD");
  CHECK(lines.needed('a', Act::SWORD, 'C') == 8 - 2);
  lines.play(act('h', Act::HOLD));
  lines.play(act('i', Act::HOLD));
  CHECK(lines.targets('C', Act::SWORD) == "abcdfg");
  CHECK(lines.needed('D', Act::SPEAR, 'c') == 8 - 2);
  // He has lost 2 morale, has a man behind him, and is down.
  CHECK(lines.needed('C', Act::SWORD, 'd') == 8 - 2 + 2 - 4);
}

TEST_CASE("Won or lost, a shove costs the next turn, 4 fatigue, and a cooldown") {
  TwoLines lines = four_files();
  const int roll = GENERATE(1, 6);
  lines.play(shove_at(0), {roll, roll, 3, 3});
  CHECK(lines.state.fatigue == 90 - 4);
  CHECK(lines.play(act('c', Act::HOLD)) == Lines{"skip"});
  lines.play(act('d', Act::HOLD));
  CHECK(reason_of(lines.check(shove_at(1))) == "The line can shove again in 19 of its turns.");
}

TEST_CASE("A shove needs every man ready, two men in the file, and an enemy opposite") {
  TwoLines lines("AB C DE .", "ab cd . ef");
  CHECK(lines.refusal(shove_at(1)) == Refusal::NOT_ALLOWED);
  for (const int file : {2, -1, 9}) CHECK(lines.refusal(shove_at(file)) == Refusal::BAD_TARGET);
  lines.man('C').acted = true;
  CHECK(lines.refusal(shove_at(0)) == Refusal::WRONG_TIME);
}

TEST_CASE("A wedge lasts until the reprieve") {
  TwoLines lines = four_files();
  lines.state.fatigue = 65;
  lines.play(shove_at(0), {6, 6, 1, 1});
  CHECK(lines.play(act('c', Act::HOLD)) == Lines{"REPRIEVE"});
  CHECK(shift_of(lines.state, 0) == 0);
}

phalanx::State mustered(const std::string& ground) {
  wire::PhalanxOptions options;
  options.set_ground(ground);
  SecretDice dice = SecretDice::seeded(1);
  return phalanx::muster(phalanx_content(), options, {{{{Seat{0}}, {Seat{1}}}}}, dice);
}

TEST_CASE("Sixteen deploy in two rows or a square, and those who don't fit queue") {
  const auto [ground, formation, depths, queue] =
      GENERATE(table<std::string, wire::Formation, std::vector<int>, int>(
          {{"plain", wire::TWO_ROWS, {2, 2, 2, 2, 2, 2, 2, 2}, 0},
           {"plain", wire::SQUARE, {0, 0, 4, 4, 4, 4, 0, 0}, 0},
           {"pass", wire::TWO_ROWS, {2, 2, 2, 2}, 8},
           {"bridge", wire::SQUARE, {4, 4}, 8}}));
  const phalanx::State state = mustered(ground);
  const Plan plan = suggest_plan(state, Side::first, formation);
  CHECK_FALSE(check_plan(state, Side::first, plan));
  for (int file = 0; file < count(depths); ++file) CHECK(plan.order.depth(file) == depths[file]);
  CHECK(count(plan.order.queue) == queue);
  CHECK(count(plan.order.reserve) == 4);
}

TEST_CASE("A bad deployment is refused with its reason") {
  const phalanx::State state = mustered("plain");
  Plan plan = suggest_plan(state, Side::first, wire::SQUARE);
  auto& files = plan.order.files;
  const auto refused_for = [&](const std::string& words) {
    CHECK_THAT(reason_of(check_plan(state, Side::first, plan)), Contains(words));
  };
  SECTION("missing") {
    files[2].pop_back();
    refused_for("has no place");
  }
  SECTION("twice") {
    files[2][0] = files[3][0];
    refused_for("is placed twice");
  }
  SECTION("an enemy") {
    files[2][0] = {25};
    refused_for("your own");
  }
  SECTION("outside") {
    std::swap(files[0], files[2]);
    refused_for("outside the formation");
  }
  SECTION("too few") {
    plan.order.reserve.push_back(files[2].back());
    files[2].pop_back();
    refused_for("16 must take the field");
  }
}

TEST_CASE("A short levy fills its formation from the front") {
  TwoLines lines("ABC D E F", "a b c d");
  lines.state.phase = wire::Clash::REPRIEVE;
  CHECK(lines.refusal(lines.array(Side::first)) == Refusal::NOT_ALLOWED);
  lines.play(lines.array(Side::first, [](Plan& plan) {
    plan.order.files[3].push_back(plan.order.files[0].back());
    plan.order.files[0].pop_back();
  }));
}

}  // namespace
}  // namespace othismos
