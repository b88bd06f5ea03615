// The layers of any orthogonal Tiled map. Nothing here knows what the game makes of them.
#pragma once

#include "server/content/xml.h"
#include "server/rules/tile.h"

namespace othismos {

constexpr int largest_map = 256;

struct TileLayer {
  std::string name;
  Where where;
  Grid<std::uint32_t> tiles;  // 0 is an empty cell.
};

struct TiledMap {
  int width = 0;
  int height = 0;
  Tile origin;  // Tiled's own place for the top left tile; not 0,0 only on an infinite map.
  std::vector<TileLayer> layers;  // From the bottom up.
  std::vector<pugi::xml_node> objects;
};

TiledMap read_tiled(const XmlFile& file);

}  // namespace othismos
