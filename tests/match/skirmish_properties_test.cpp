// What must hold after every command of seeded self-play.
#include "client/link/moves.h"
#include "server/rules/skirmish/movement.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/store/skirmish_codec.h"
#include "shared/answers.h"
#include "shared/view.h"
#include "tests/support/board.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

using skirmish::State;

TEST_CASE("The patched view equals a fresh projection") {
  std::map<Audience, MatchView> views;
  self_play(GENERATE(range(0, 24)), [&](const Step& step) {
    for (const Audience audience : all_audiences) {
      if (!views.contains(audience)) views[audience] = view_of(step.before, audience);
      views[audience].patch(update_for(&step.before, step.after, audience));
      REQUIRE(views[audience] == view_of(step.after, audience));
    }
  });
}

TEST_CASE("A step that is said to be in the open shows every audience the same") {
  int open = 0;
  self_play(GENERATE(range(0, 24)), [&](const Step& step) {
    if (!in_the_open(step.before, step.after, step.cues)) return;
    ++open;
    const auto shown = [&](Audience audience) {
      return update_for(&step.before, step.after, audience).SerializeAsString() +
             cues_for(step.after, step.cues, audience);
    };
    for (const Side side : both_sides) REQUIRE(shown(side) == shown(std::nullopt));
  });
  CHECK(open > 0);
}

TEST_CASE("The folded journal equals the live state") {
  State folded;
  self_play(GENERATE(range(0, 24)), [&](const Step& step) {
    if (folded.units.empty()) fold_into(folded, step.before.content(), nullptr, step.before);
    fold_into(folded, step.after.content(), &step.before, step.after);
    REQUIRE(folded == step.after);
  });
}

// Commands near the legal ones, and far from them.
wire::Command wild_command(const State& state, Dice& whim) {
  const int cell = whim.die(state.map().terrain.size() + 4) - 3;
  const int unit = whim.die(count(state.units) + 4) - 3;
  const auto any_of = [&](const auto& all) {
    return std::next(all.begin(), whim.pick(count(all)))->first;
  };
  wire::Command command;
  skirmish::Command& order = *command.mutable_skirmish();
  switch (whim.die(9)) {
    case 1: order.mutable_move()->set_cell(cell); break;
    case 2:
      order.mutable_attack()->set_target(unit);
      order.mutable_attack()->set_from(cell);
      break;
    case 3:
      order.mutable_cast()->set_spell(any_of(state.content().spells));
      order.mutable_cast()->set_cell(cell);
      break;
    case 4:
      order.mutable_use()->set_ware(any_of(state.content().wares));
      order.mutable_use()->set_cell(cell);
      break;
    case 5: order.mutable_run(); break;
    case 6: order.mutable_undo(); break;
    case 7:
      order.mutable_perform()->set_talent(any_of(state.content().talents));
      order.mutable_perform()->set_cell(cell);
      break;
    case 8: order.mutable_choose()->set_choice(any_of(state.content().heroes)); break;
    default: order.mutable_end_turn()->set_facing(Facing(whim.die(6) - 2));
  }
  return command;
}

TEST_CASE("Every option in a prompt is accepted, and any other command is refused with a reason") {
  const int seed = GENERATE(range(0, 12));
  SecretDice whim = SecretDice::seeded(seed, 2);
  self_play(seed, [&](const Step& step) {
    std::set<std::string> offered;
    for (const auto& group : answers_to(prompt_for(step.before, step.seat))) {
      for (const wire::Command& answer : group) {
        offered.insert(answer.SerializeAsString());
        if (skirmish::check(step.before, step.seat, answer)) FAIL(answer.DebugString());
      }
    }
    // A check takes the state as const, so a refusal can change nothing.
    for (int tries = 0; tries < 10; ++tries) {
      const wire::Command wild = wild_command(step.before, whim);
      const bool refused = !reason_of(skirmish::check(step.before, step.seat, wild)).empty();
      if (refused == offered.contains(wild.SerializeAsString())) FAIL(wild.DebugString());
    }
  });
}

TEST_CASE("Each move in a prompt has the route and the free attacks that making it would") {
  int compared = 0;
  self_play(GENERATE(range(0, 12)), [&](const Step& step) {
    const State& state = step.before;
    const wire::TurnPrompt turn = prompt_for(state, step.seat).skirmish().turn();
    for (const int cell : turn.moves()) {
      ++compared;
      const auto route = route_to(state, state.active(), state.map().tile(cell)).value();
      const Move move = move_to(turn, cell).value();
      const auto tile_of = [&](int one) { return state.map().tile(one); };
      const auto same = [&](const Move::FreeAttack& told, const skirmish::FreeAttack& made) {
        return told.enemy == made.enemy.value && tile_of(told.cell) == made.leaving;
      };
      if (move.cost != route.cost || !std::ranges::equal(move.path, route.path, {}, tile_of) ||
          !std::ranges::equal(move.free_attacks, free_attacks_on(state, state.active(), route),
                              same))
        FAIL(cell << " in " << turn.DebugString());
    }
  });
  CHECK(compared > 0);
}

// The same position, but for all that the audience can't know.
State with_other_secrets(State state, Audience audience) {
  for (skirmish::SecretFate& fate : state.secrets) {
    if (audience && fate.found[*audience]) continue;
    fate.spent = !fate.spent;
    for (const Side side : both_sides) fate.found[side] = side != audience && !fate.found[side];
  }
  std::erase_if(state.snares, [&](const skirmish::Snare& snare) {
    return !audience || !snare.known_to(*audience);
  });
  for (skirmish::Unit& unit : state.units) {
    if (unit.side() == audience) continue;
    unit.slots[0] += 1;
    if (state.course.phase == wire::Battle::DEPLOYING) unit.tile = state.zone(unit.side()).back();
    skirmish::Identity who = *unit.who;
    if (who.hero) {
      who.hero->bag = {&state.content().wares.at("moly")};
      who.hero->purse[Coin::gold] += 1;
    }
    unit.who = Shared(std::move(who));
  }
  return state;
}

TEST_CASE("States that differ only in what a side can't know look the same to it") {
  self_play(GENERATE(range(0, 12)), [](const Step& step) {
    for (const Audience audience : all_audiences) {
      const State other = with_other_secrets(step.after, audience);
      REQUIRE(view_of(other, audience) == view_of(step.after, audience));
    }
    if (step.before.draft) return;
    const Side side = std::ranges::find(step.before.units, step.seat, [](auto& unit) {
                        return unit.who->seat;
                      })->side();
    const State other = with_other_secrets(step.before, side);
    REQUIRE(prompt_for(other, step.seat).SerializeAsString() ==
            prompt_for(step.before, step.seat).SerializeAsString());
    // Unless a secret comes to light, the same dice then tell the same story.
    const auto told = [&](State state) {
      const auto secrets = state.secrets;
      const auto snares = state.snares;
      SecretDice dice = SecretDice::seeded(1);
      Cues cues;
      skirmish::apply({state, dice, cues}, step.seat, step.command);
      const bool revealing = state.secrets != secrets || state.snares != snares ||
                             step.command.skirmish().has_deploy();
      return revealing ? std::nullopt : std::optional(cues_for(state, cues, side));
    };
    const auto one = told(step.before);
    const auto another = told(other);
    if (one && another) REQUIRE(one == another);
    // That is all that the AI is given.
    REQUIRE(known_to(other, side) == known_to(step.before, side));
  });
}

TEST_CASE("What a search finds is told to the finder's side alone") {
  const auto searched = [](const std::string& hidden, Audience audience) {
    WrittenBoard board(open_field + hidden +
                       "\nunit Aias 1 0,0 east fighter\nunit Dummy 2 4,2 west dummy");
    board.play("dice 20\nsearch");
    return cues_for(board.state(), board.cues(), audience) +
           update_for(nullptr, board.state(), audience).SerializeAsString();
  };
  const std::string hidden = GENERATE("trap 1,0 snare", "cache 0,1 balm");
  CHECK(searched(hidden, Side::first) != searched("", Side::first));
  CHECK(searched(hidden, Side::second) == searched("", Side::second));
  CHECK(searched(hidden, std::nullopt) == searched("", std::nullopt));
}

TEST_CASE("The parts of a prompt add up to the whole, and a brief one's options are accepted") {
  using Details = wire::GetDetails;
  self_play(GENERATE(range(0, 8)), [&](const Step& step) {
    if (!step.before.course.turn) return;
    const auto prompt_with = [&](Details::Part part) {
      wire::Prompt prompt;
      offer(step.before, step.seat, prompt, part);
      return prompt;
    };
    const auto turn_with = [&](Details::Part part) { return prompt_with(part).skirmish().turn(); };
    const wire::TurnPrompt whole = turn_with(Details::WHOLE);
    wire::TurnPrompt sum = turn_with(Details::ATTACKS);
    for (const auto part : {Details::MOVES, Details::SPELLS, Details::DEEDS, Details::BAG}) {
      wire::TurnPrompt more = turn_with(part);
      more.clear_moves();
      more.clear_attacks();
      sum.MergeFrom(more);
    }
    REQUIRE(sum.SerializeAsString() == whole.SerializeAsString());

    const auto targets_in = [](const wire::TurnPrompt& turn) {
      std::set<int> targets;
      for (const wire::AttackOption& option : turn.attacks()) targets.insert(option.target());
      return targets;
    };
    REQUIRE(targets_in(turn_with(Details::BRIEF)) == targets_in(whole));
    for (const auto& group : answers_to(prompt_with(Details::BRIEF)))
      REQUIRE(reason_of(check(step.before, step.seat, group.back())).empty());
  });
}

}  // namespace
}  // namespace othismos
