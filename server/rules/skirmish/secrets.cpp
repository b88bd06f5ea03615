#include "server/rules/skirmish/secrets.h"

#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

// The number, among the map's secrets, of a trap there that would catch the unit.
std::optional<int> trap_for(const State& state, const Unit& unit, Tile tile) {
  if (!unit.standing() || unit.figures().gait == Gait::fly) return std::nullopt;
  const auto& secrets = state.map().secrets;
  for (int index = 0; index < count(secrets); ++index) {
    const SecretFate& fate = state.secrets[index];
    const bool armed = secrets[index].trap && !fate.spent && !fate.found[unit.side()];
    if (armed && secrets[index].tile == tile) return index;
  }
  return std::nullopt;
}

void spring(const Play& play, Unit& unit, const Secret& secret) {
  const Trap& trap = *secret.trap;
  auto& sprang = play.tell(&Cue::mutable_trap_sprang, unit);
  sprang.set_cell(play.state.map().cell(secret.tile));
  sprang.set_trap(trap.id);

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
}

bool trap_awaits(const State& state, const Unit& unit, Tile tile) {
  return trap_for(state, unit, tile).has_value();
}

void spring_traps(const Play& play, Unit& unit) {
  while (const auto index = trap_for(play.state, unit, unit.tile)) {
    play.state.secrets[*index].spent = true;
    spring(play, unit, play.state.map().secrets[*index]);
  }
}

}  // namespace othismos::skirmish
