// The floor of a dungeon that a side has come down to.
#pragma once

#include "server/rules/dungeon/definitions.h"

namespace othismos::campaign {

using Thing = wire::Delve::Thing;

struct Feature {
  Thing::Kind kind = Thing::STAIRS_UP;
  Tile tile;
  bool done = false;  // Opened, taken, pulled, found or beaten.
  const Ware* ware = nullptr;
  const Breed* breed = nullptr;
  Facing facing = wire::NORTH;

  bool lurks() const { return breed && !done; }
  bool operator==(const Feature&) const = default;
};

struct Delve {
  const Dungeon* dungeon = nullptr;
  int place = 0;
  int floor = 0;
  bool entered = false;  // Then all the companies at its place are in it.
  Grid<const Terrain*> terrain;
  Grid<char> seen;
  std::vector<Feature> features;  // The first is the stairs up.
  Tiles hall;
  Tile tile;
  int steps = 0;  // Today's.
  int torch = 0;

  // Null if the floor has none.
  const Feature* feature(Thing::Kind kind) const {
    const auto found = std::ranges::find(features, kind, &Feature::kind);
    return found == features.end() ? nullptr : &*found;
  }
  bool has_done(Thing::Kind kind) const { return feature(kind) && feature(kind)->done; }
  // The events of finds speak of the master as alive.
  void note_beaten(int foe) {
    features[foe].done = true;
    if (features[foe].kind == Thing::MASTER) forget_find();
  }
  void forget_find() {
    std::erase_if(features, [](const Feature& one) { return one.kind == Thing::FIND; });
  }
  bool operator==(const Delve&) const = default;
};

}  // namespace othismos::campaign
