// What the content says of dungeons. docs/makers/dungeons.md explains each field.
#pragma once

#include "server/rules/map.h"

namespace othismos::campaign {

struct Breed;

constexpr int most_floors = 16;

struct Dungeon : Named {
  struct Floor {
    // What keeps its hall shut.
    enum class Bar { none, key, lever };

    Bar bar = Bar::none;
    int rooms = 0;
    int pits = 0;
    std::vector<const Breed*> prowlers;
    std::vector<const Ware*> wares;  // One for each chest. The first is behind a secret door.
  };

  const Map* map = nullptr;  // For its region, and the starting distance of its battles.
  const Terrain* paving = nullptr;
  const Terrain* rock = nullptr;
  const Terrain* pillar = nullptr;
  const Terrain* litter = nullptr;
  bool maze = false;  // It keeps its blind alleys, and its rooms have doors.
  Money coins;        // In each chest.
  const Breed* master = nullptr;
  std::vector<Floor> floors;
};

// What all dungeons share.
struct Delving {
  int steps_a_day = 0;
  int torch = 0;  // In steps.
  int light = 0;  // These two are in tiles.
  int dim_light = 0;
  Throw pit;
  const Terrain* door = nullptr;  // It `becomes` the open one.
  const Terrain* barred_door = nullptr;
  std::map<wire::Delve::Thing::Kind, Named> things;
  std::string pulled_lever;  // A drawing.
};

}  // namespace othismos::campaign
