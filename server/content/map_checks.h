// Whether a battle can be fought on a map.
#pragma once

#include "server/rules/map.h"
#include "shared/reading/faults.h"

namespace othismos {

enum class Marker { start, exit, shrine, trap, cache, gate, spot };

// An object's walkable tiles, kept to say which object is at fault.
struct Marked {
  Marker marker;
  Tiles tiles;
  Where where;
};

// Where the parts of a map are in its file.
struct MapSource {
  Where whole;
  Tile origin;
  std::vector<Marked> objects;

  // As Tiled shows it.
  std::string place(Tile tile) const {
    return fmt::format("{},{}", tile.x + origin.x, tile.y + origin.y);
  }
};

void check_map(const Map& map, const MapSource& source, Faults& faults);

}  // namespace othismos
