// What the content says of towns. docs/makers/stories.md explains each field.
#pragma once

#include "server/rules/cards/board.h"
#include "server/rules/map.h"
#include "server/rules/phalanx/definitions.h"

namespace othismos {
struct ReadyMade;
}

namespace othismos::campaign {

struct Breed;
struct Town;

// What a fixture holds. Trade only moves things between stalls and companies.
struct Stall {
  Money till;
  std::vector<const Ware*> stock;
  Cards cards;
  std::vector<const ReadyMade*> heroes;
  bool spent = false;  // A chest that has been opened, or a foe that has been beaten.
  bool operator==(const Stall&) const = default;
};

struct Fixture : Named {
  wire::Fixture::Kind kind = wire::Fixture::PERSON;
  std::string face;
  std::optional<Tile> tile;  // None for a camp follower.
  Stall stall;               // As it is at first.
  std::vector<const phalanx::Ancillary*> ancillaries;
  std::vector<std::string> rumours;
  cards::Rules card_rules;
  Money stake;
  const Breed* foe = nullptr;
  const Town* inside = nullptr;  // A door with none leads out.
};

struct Town : Named {
  const Map* map = nullptr;
  ById<Fixture> fixtures;
};

struct Prices {
  int resale_percent = 0;
  Money healing;  // For a point of health.
  Money raising;  // For a level.
  Money curing;   // For an injury.
  Money soldier;
  Money training;  // For each rank that he will then have.
  Money ancillary;
  Money hire;  // For a level.
};

}  // namespace othismos::campaign
