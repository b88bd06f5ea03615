#include "server/ai/phalanx/choose.h"
#include "server/tools/simulate.h"
#include "tests/support/lines.h"

namespace othismos {
namespace {

wire::PhalanxCommand move_of(const TwoLines& lines, const Tactics& tactics, int seed = 1) {
  SecretDice whim = SecretDice::seeded(seed);
  return choose(lines.state, {0}, tactics, whim).phalanx();
}

// With only that man ready, or with all.
wire::PhalanxCommand hard_move(TwoLines lines, char ready = 0) {
  for (phalanx::Man& man : lines.state.men)
    man.acted = ready != 0 && man.side() == Side::first && man.id.value != id_of(ready);
  return move_of(lines, {wire::HARD_AI});
}

TEST_CASE("The AI takes a wounded man out of the centre") {
  TwoLines lines("ABC DEF", "abcd efgh");
  lines.man('B').health = 2;
  // With a javelin in hand it would be a close choice.
  lines.man('C').thrown = lines.state.rules().javelins;
  const wire::Act chosen = hard_move(lines, 'C').act();
  CHECK(chosen.deed() == wire::Act::SWAP);
  CHECK(chosen.target() == id_of('B'));
}

TEST_CASE("The AI flanks the man whom it can finish") {
  TwoLines lines("A B . . . . . .", ". abcd . . . . . .");
  lines.man('c').health = 3;
  CHECK(hard_move(lines, 'A').act().target() == id_of('c'));
}

TEST_CASE("The AI shoves when the odds are good, and not when they are even") {
  TwoLines lines("ABCD EFGH", "abcd efgh");
  CHECK_FALSE(hard_move(lines).has_shove());
  for (const char man : std::string("efgh")) lines.man(man).spirit = -3;
  CHECK(hard_move(lines).shove().file() == 1);
}

TEST_CASE("The AI closes ranks for a shove that it has prepared") {
  TwoLines lines("ABCD EFGH", "abcd efgh", Drill::all);
  for (const char man : std::string("ABEF")) lines.man(man).acted = lines.man(man).open = true;
  lines.state.lanes[0].pressure = 5;
  lines.man('a').open = lines.man('b').open = true;
  CHECK(move_of(lines, {wire::HARD_AI}).act().deed() == wire::Act::CALL);
}

TEST_CASE("The AI steadies a man whose flight would start a panic") {
  TwoLines lines("AB CD EF GH", "ab cd ef gh", Drill::all);
  lines.man('A').spirit = lines.man('C').spirit = lines.man('E').spirit = -4;
  const wire::Act::Deed deed = move_of(lines, {wire::HARD_AI}).act().deed();
  CHECK((deed == wire::Act::STEADY || deed == wire::Act::HOLD));
}

TEST_CASE("Greedy takes the most telling blow, or else heals, and never shoves") {
  TwoLines lines("ABCD EFGH", "abcd efgh", Drill::all);
  const Tactics greedy = parse_tactics("greedy");
  lines.state.lanes[1].pressure = 5;
  lines.man('h').health = 1;
  CHECK(move_of(lines, greedy).act().target() == id_of('h'));
  for (const char man : std::string("ABCEFGH")) lines.man(man).acted = true;
  lines.man('D').thrown = 2;
  lines.man('H').health = 5;
  CHECK(move_of(lines, greedy).act().SerializeAsString() ==
        act('D', wire::Act::HEAL, 'H').phalanx().act().SerializeAsString());
}

TEST_CASE("Any-man moves whichever ready man the lot falls on") {
  TwoLines lines("AB CD", "ab cd", Drill::all);
  lines.man('A').acted = true;
  std::set<int> moved;
  for (int seed = 0; seed < 30; ++seed)
    moved.insert(move_of(lines, parse_tactics("hard,any-man"), seed).act().hoplite());
  CHECK(moved == std::set{id_of('B'), id_of('C'), id_of('D')});
}

TEST_CASE("A phalanx's figures are counted from its cues and prompts") {
  PhalanxTally tally;
  Cues loss(1);
  Cues shove(1);
  shove[0].mutable_phalanx()->mutable_shoved();
  for (const int first : {9, 4, 30}) {
    loss[0].mutable_phalanx()->mutable_lost()->set_panicked(first == 4);
    for (int turn = first; turn < 12; ++turn) {
      tally.note_step(loss, turn);
      tally.note_step(shove, turn);
    }
    tally.end_battle(12);
  }
  CHECK(std::pair(tally.median_first_loss(), tally.median_shoves()) == std::pair(9, 3));
  CHECK(tally.panic_share() == Approx(1.0 / 3));

  wire::ActionPrompt prompt;
  prompt.add_acts()->mutable_act()->set_deed(wire::Act::HOLD);
  tally.note_choice(prompt, act('A', wire::Act::HOLD).phalanx());
  prompt.add_drills()->mutable_act()->set_deed(wire::Act::PUSH);
  tally.note_choice(prompt, act('B', wire::Act::PUSH).phalanx());
  CHECK(tally.action_shares() == std::map<std::string, double>{{"hold", 0.5}, {"push", 1}});
}

TEST_CASE("In a phalanx, skill and a good deployment tell") {
  const auto wins = [](const char* a, const char* b) {
    wire::MatchOptions options;
    options.mutable_phalanx()->set_ground("plain");
    return simulate(shipped_edition(), {options, 40, 1, parse_tactics(a), parse_tactics(b)}).wins_a;
  };
  CHECK(wins("hard", "random") >= 38);
  CHECK(wins("hard", "greedy") >= 32);
  CHECK(wins("normal", "greedy") >= 24);
  CHECK(wins("normal", "normal,shuffled") >= 24);
  CHECK(wins("hard", "normal") >= 22);
  CHECK(wins("normal", "easy") >= 22);
}

}  // namespace
}  // namespace othismos
