#include "server/rules/skirmish/secrets.h"

#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

// A trap on the field, whether the map's or a unit's.
struct Armed {
  const Trap* trap = nullptr;
  Tile tile;
  BySide<bool> known;
  bool snare = false;
  int index = 0;  // Among the snares, or else the map's secrets.
};

std::vector<Armed> traps_for(const State& state, const Unit& unit, Tile corner, Footing footing) {
  std::vector<Armed> traps;
  if (!unit.standing() || unit.figures().gait == Gait::fly) return traps;
  const auto add = [&](const Armed& one) {
    const bool avoided = footing == Footing::careful && one.known[unit.side()];
    if (!avoided && unit.body_at(corner).covers(one.tile)) traps.push_back(one);
  };
  for (int index = 0; index < count(state.secrets); ++index) {
    const Secret& secret = state.map().secrets[index];
    if (secret.trap && !state.secrets[index].spent)
      add({secret.trap, secret.tile, state.secrets[index].found, false, index});
  }
  for (int index = 0; const Snare& snare : state.snares) {
    add({snare.trap,
         snare.tile,
         {{snare.known_to(Side::first), snare.known_to(Side::second)}},
         true,
         index++});
  }
  return traps;
}

void spring(const Play& play, Unit& unit, const Armed& armed) {
  if (armed.snare) {
    play.state.snares.erase(play.state.snares.begin() + armed.index);
  } else {
    play.state.secrets[armed.index].spent = true;
  }
  const Harm& trap = armed.trap->harm;
  auto& sprang = play.tell(&Cue::mutable_trap_sprang, unit);
  sprang.set_cell(play.state.map().cell(armed.tile));
  sprang.set_trap(armed.trap->id);

  const bool saved = roll_save(play, unit, unit.figures().save);
  if (trap.damage) {
    const int roll = play.dice.roll(*trap.damage);
    harm(play, unit, roll, saved ? roll / 2 : roll);
  }
  if (trap.inflicts && !saved && unit.standing()) afflict(play, unit, *trap.inflicts);
}

void turn_up(const Play& play, Unit& unit, const Secret& secret, SecretFate& fate) {
  fate.found[unit.side()] = true;
  auto& found = play.tell(&Cue::mutable_found, unit);
  found.set_cell(play.state.map().cell(secret.tile));
  if (secret.trap) {
    found.set_trap(secret.trap->id);
    return;
  }
  fate.spent = true;
  if (secret.ware) found.set_ware(secret.ware->id);
  *found.mutable_coins() = to_wire(purse_of(secret.coins));
  // A find goes in even if the bag is full: it would otherwise be lost.
  refit(play.state, unit, [&](Hero& hero) {
    if (secret.ware) hero.bag.push_back(secret.ware);
    hero.purse.receive(secret.coins);
  });
}

}  // namespace

int search_roll_needed(const State& state, const Unit& unit) {
  return state.content().rules.search_roll - unit.figures().search_bonus;
}

void search(const Play& play, Unit& unit) {
  // Rolled whether or not anything is there, or the roll itself would tell.
  const wire::Check check = play.dice.at_least(search_roll_needed(play.state, unit));
  *play.tell(&Cue::mutable_searched, unit).mutable_check() = check;
  if (check.passed()) uncover(play, unit, 1);
}

void uncover(const Play& play, Unit& unit, int radius) {
  const auto& secrets = play.state.map().secrets;
  for (int index = 0; index < count(secrets); ++index) {
    const Secret& secret = secrets[index];
    SecretFate& fate = play.state.secrets[index];
    if (fate.spent || fate.found[unit.side()] || (!secret.trap && !unit.hero())) continue;
    if (steps_between(secret.tile, unit.tile) <= radius) turn_up(play, unit, secret, fate);
  }
  for (Snare& snare : play.state.snares) {
    if (snare.known_to(unit.side()) || steps_between(snare.tile, unit.tile) > radius) continue;
    snare.found = true;
    auto& found = play.tell(&Cue::mutable_found, unit);
    found.set_cell(play.state.map().cell(snare.tile));
    found.set_trap(snare.trap->id);
  }
}

bool trap_awaits(const State& state, const Unit& unit, Tile tile) {
  return !traps_for(state, unit, tile, Footing::careful).empty();
}

std::vector<const Trap*> known_traps_at(const State& state, const Unit& unit, Tile tile,
                                        Footing footing, Side knower) {
  std::vector<const Trap*> known;
  for (const Armed& one : traps_for(state, unit, tile, footing)) {
    if (one.known[knower]) known.push_back(one.trap);
  }
  return known;
}

void spring_traps(const Play& play, Unit& unit, Footing footing) {
  while (true) {
    const std::vector<Armed> traps = traps_for(play.state, unit, unit.tile, footing);
    if (traps.empty()) return;
    spring(play, unit, traps.front());
  }
}

bool has_own_snare(const State& state, Side side, Tile tile) {
  return std::ranges::any_of(
      state.snares, [&](const Snare& snare) { return snare.side == side && snare.tile == tile; });
}

}  // namespace othismos::skirmish
