#include "server/rules/phalanx/perform.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/pressure.h"
#include "server/rules/phalanx/shields.h"
#include "server/rules/phalanx/strike.h"

namespace othismos::phalanx {
namespace {

using wire::Act;

void heal(const Play& play, const Man& healer, Man& man) {
  const Tunables& rules = play.state.rules();
  Cue::Healed healed;
  healed.set_hoplite(man.id.value);
  healed.set_roll(play.dice.roll(rules.healing));
  healed.set_amount(health_restored(play.state, healer, man, healed.roll()));
  healed.set_health(man.health += healed.amount());
  if (man.injuries > 0) *healed.mutable_mending() = play.dice.at_most(rules.mending_percent, 100);
  if (healed.mending().passed()) --man.injuries;
  *play.cue().mutable_healed() = healed;
  sway(play, man, rules.healing_morale);
}

// It brings his morale no higher than 0.
void take_heart(const Play& play, Man& man, int most) {
  const int lacking = -arete_of(play.state, man).morale;
  if (lacking > 0) sway(play, man, std::min(most, lacking));
}

void recover(Man& man) { man.prone = man.open = false; }

void hold(const Play& play, Man& man) {
  recover(man);
  take_heart(play, man, play.state.rules().hold_morale);
}

void swap_places(State& state, const Man& man, const Man& ally) {
  auto& files = state.walls[man.side()].order.files;
  const Place from = state.place_of(man).value();
  const Place to = state.place_of(ally).value();
  std::swap(files[from.file][from.rank], files[to.file][to.rank]);
}

// He who runs in behind others pushes as he comes.
void manoeuvre(State& state, const Man& man, int from, int to) {
  auto& files = state.walls[man.side()].order.files;
  std::erase(files[from], man.id);
  files[to].push_back(man.id);
  if (files[to].size() > 1) press(state, man.side(), to, pressure_of_push(state, man.side()));
}

void bash(const Play& play, Side side, int file, Man& target) {
  State& state = play.state;
  lay_open(state, target);
  press(state, side, file, pressure_of(state, &Pressure::bash));
  sway(play, target, -state.walls[side].custom().bash_morale);
}

void call(const Play& play, Side side) {
  const int morale = play.state.walls[side].custom().call_morale;
  play.state.order(side).for_each([&](ManId id, Place) {
    Man& man = play.state.man(id);
    man.acted = true;
    if (morale > 0) take_heart(play, man, morale);
  });
}

}  // namespace

int health_restored(const State& state, const Man& healer, const Man& man, int roll) {
  return std::clamp(roll + healer.who->perks.healing, 0, state.rules().health - man.health);
}

void perform(const Play& play, const Act& act) {
  State& state = play.state;
  Man& man = state.man({act.hoplite()});
  const Side side = man.side();
  const int file = state.place_of(man).value().file;
  const auto target = [&]() -> Man& { return state.man({act.target()}); };
  man.acted = true;
  if (opens(state, act.deed())) lay_open(state, man);
  if (is_strike(act.deed())) return strike(play, act);

  *play.cue().mutable_acted() = act_of(man.id, act.deed(), act.target());
  switch (act.deed()) {
    case Act::SWAP: return swap_places(state, man, target());
    case Act::MANOEUVRE: return manoeuvre(state, man, file, act.target());
    case Act::HEAL: return heal(play, man, target());
    case Act::BASH: return bash(play, side, file, target());
    case Act::COVER: return recover(target());
    case Act::PUSH: return press(state, side, file, pressure_of_push(state, side));
    case Act::STEADY: return sway(play, target(), state.rules().steady_morale.value_or(0));
    case Act::CALL: return call(play, side);
    default: return hold(play, man);
  }
}

}  // namespace othismos::phalanx
