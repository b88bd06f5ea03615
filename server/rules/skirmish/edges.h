// Circumstances, and the edges that they give to a blow or against it.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// A unit on a tile. It may not be where the unit stands now.
struct Standpoint {
  const Unit& unit;
  Tile at;

  Body body() const { return unit.body_at(at); }
};

inline Standpoint standpoint_of(const Unit& unit) { return {unit, unit.tile}; }

// A diagonal counts in the target's favour.
wire::Angle angle_of(Tile attacker, Tile target, Facing target_facing);

// A watchful target turns to meet its attacker.
wire::Angle approach_of(const Standpoint& attacker, const Standpoint& target);

// With no foe, a circumstance that needs one doesn't hold.
bool holds(const State& state, Circumstance when, const Standpoint& own, const Standpoint* foe);

// All the edges that bear on one blow, added up.
struct Edges {
  struct Named {
    const Edge* edge = nullptr;
    bool defends = false;
    bool operator==(const Named&) const = default;
  };

  int to_hit = 0;
  int damage = 0;
  int range = 0;
  int armour = 0;
  int harm_percent = 100;
  std::array<Named, 8> named{};  // The first few, for the forecast.

  bool operator==(const Edges&) const = default;
};

Edges edges_in(const State& state, const Standpoint& attacker, const Standpoint& target, Arms arms);

}  // namespace othismos::skirmish
