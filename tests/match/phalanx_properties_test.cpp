// What must hold after every command of a seeded phalanx battle.
#include "server/ai/at_random.h"
#include "server/ai/phalanx/choose.h"
#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/muster.h"
#include "server/rules/phalanx/perform.h"
#include "server/store/phalanx_codec.h"
#include "shared/answers.h"
#include "tests/support/lines.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

using Clashing = phalanx::State;
using Watch = std::function<void(const Clashing& before, Seat, const Cues&, const Clashing& after)>;

void fight_out(int seed, const Watch& watch) {
  SecretDice dice = SecretDice::seeded(seed);
  SecretDice whim = SecretDice::seeded(seed, 1);
  phalanx::Seating seats{{{{Seat{0}}, {Seat{1}}}}};
  if (seed % 2 == 1) seats[Side::second].push_back({2});
  Clashing state = phalanx::muster(seed % 4 == 3 ? phalanx_content() : shipped_edition()->content,
                                   {}, seats, dice);
  while (!state.over()) {
    Seat seat{whim.pick(3)};
    while (!awaits(state, seat)) seat.value = (seat.value + 1) % 3;
    const wire::Command command = whim.die(25) == 1
                                      ? ai::at_random(prompt_for(state, seat), whim)
                                      : choose(known_to(state, state.side_of(seat).value()), seat,
                                               {wire::Player(whim.die(4))}, whim);
    REQUIRE(reason_of(check(state, seat, command)).empty());
    const Clashing before = state;
    Cues cues;
    phalanx::apply({state, dice, cues}, seat, command);
    watch(before, seat, cues, state);
  }
}

TEST_CASE("The patched view of a phalanx equals a fresh projection") {
  std::map<Audience, MatchView> views;
  fight_out(GENERATE(range(0, 12)), [&](auto& before, Seat, auto&, auto& after) {
    for (const Audience audience : all_audiences) {
      if (!views.contains(audience)) views[audience] = view_of(before, audience);
      views[audience].patch(update_for(&before, after, audience));
      REQUIRE(views[audience] == view_of(after, audience));
    }
  });
}

TEST_CASE("The folded journal of a phalanx equals the live state") {
  Clashing folded;
  fight_out(GENERATE(range(0, 12)), [&](auto& before, Seat, auto&, auto& after) {
    if (folded.men.empty()) fold_into(folded, *before.content, nullptr, before);
    fold_into(folded, *after.content, &before, after);
    REQUIRE(folded == after);
  });
}

TEST_CASE("A phalanx's prompt offers just the commands that are accepted") {
  SecretDice whim = SecretDice::seeded(2);
  fight_out(GENERATE(range(0, 12)), [&](const Clashing& state, Seat seat, auto&, auto&) {
    std::set<std::string> offered;
    for (const auto& group : answers_to(prompt_for(state, seat))) {
      for (const wire::Command& answer : group) {
        offered.insert(answer.SerializeAsString());
        if (check(state, seat, answer)) FAIL(answer.DebugString());
      }
    }
    for (int tries = 0; tries < 100; ++tries) {
      wire::Command wild = shove_at(whim.die(10) - 2);
      if (tries > 5) {
        *wild.mutable_phalanx()->mutable_act() =
            phalanx::act_of({whim.die(42) - 2}, phalanx::Deed(whim.die(15) - 2), whim.die(42) - 2);
      }
      const bool refused = !reason_of(check(state, seat, wild)).empty();
      if (refused == offered.contains(wild.SerializeAsString())) FAIL(wild.DebugString());
    }
  });
}

TEST_CASE("A plan is not on the wire until both are in") {
  int secrets = 0;
  fight_out(GENERATE(range(0, 12)), [&](const Clashing& before, Seat seat, const Cues& cues,
                                        const Clashing& after) {
    const Side side = before.side_of(seat).value();
    if (!after.walls[side].plan) return;
    ++secrets;
    const bool square = after.walls[side].plan->order.formation == wire::SQUARE;
    wire::Command another;
    *another.mutable_phalanx()->mutable_array() =
        to_wire(suggest_plan(before, side, square ? wire::TWO_ROWS : wire::SQUARE));
    Clashing other_way = before;
    Cues other_cues;
    ScriptedDice no_dice;
    phalanx::apply({other_way, no_dice, other_cues}, seat, another);

    REQUIRE(view_of(other_way, side) != view_of(after, side));
    for (const Audience audience : {Audience(other(side)), Audience()}) {
      REQUIRE(update_for(&before, other_way, audience).SerializeAsString() ==
              update_for(&before, after, audience).SerializeAsString());
      REQUIRE(view_of(other_way, audience) == view_of(after, audience));
      REQUIRE(cues_for(other_way, other_cues, audience) == cues_for(after, cues, audience));
    }
    const Seat enemy = after.walls[other(side)].seats.front();
    REQUIRE(prompt_for(other_way, enemy).SerializeAsString() ==
            prompt_for(after, enemy).SerializeAsString());
    REQUIRE(known_to(other_way, other(side)) == known_to(after, other(side)));
  });
  CHECK(secrets > 0);
}

TEST_CASE("A strike's forecast equals the odds over every fall of the dice") {
  int compared = 0;
  fight_out(GENERATE(range(0, 3)), [&](const Clashing& state, Seat seat, auto&, auto&) {
    const wire::Prompt offered = prompt_for(state, seat);
    const auto& acts = offered.phalanx().action().acts();
    const auto option = std::ranges::find_if(acts, &wire::ActOption::has_strike);
    if (option == acts.end()) return;
    ++compared;
    std::uint64_t hits = 0;
    std::uint64_t kills = 0;
    for (int fall = 0; fall < 120; ++fall) {
      Clashing struck = state;
      ScriptedDice dice({1 + fall / 6, 1 + fall % 6});
      Cues cues;
      perform(phalanx::Play{struck, dice, cues}, option->act());
      hits += cues.at(0).phalanx().struck().check().passed() ? 1 : 0;
      kills += struck.man({option->act().target()}).health == 0 ? 1 : 0;
    }
    REQUIRE(100 * hits == std::uint64_t{120} * option->strike().hit_percent());
    REQUIRE(kills * option->strike().kill().out_of() == 120 * option->strike().kill().ways());
  });
  CHECK(compared > 0);
}

}  // namespace
}  // namespace othismos
