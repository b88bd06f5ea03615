// The layers of any orthogonal Tiled map. Nothing here knows what the game makes of them.
#pragma once

#include "server/content/tiled/outline.h"
#include "shared/reading/xml.h"

namespace othismos::tiled {

constexpr int largest_map = 256;

enum class Reading {
  as_shown,
  with_hidden,
  // Hidden things count, nothing is offset, and each object is an upright box.
  format_1
};

struct TileLayer {
  std::string name;
  Where where;
  bool hidden = false;
  bool cropped = false;       // Its offset moves some tiles off the map.
  Grid<std::uint32_t> tiles;  // 0 is an empty cell, as all are in a layer that doesn't count.
};

// An object, and what it takes from its layer and groups.
struct LayerObject {
  pugi::xml_node node;
  Point offset;
  bool hidden = false;
};

struct Layers {
  Reading reading = Reading::as_shown;
  int width = 0;
  int height = 0;
  Point tile_size;
  Tile origin;  // Tiled's own place for the top left tile; not 0,0 only on an infinite map.
  std::vector<TileLayer> tile_layers;  // From the bottom up.
  std::vector<LayerObject> objects;
  std::vector<Where> images;  // The image layers that are shown.
};

Layers read_layers(const XmlFile& file, Reading reading);

inline bool is_hidden(pugi::xml_attribute visible, pugi::xml_attribute opacity) {
  return !visible.as_bool(true) || opacity.as_double(1) <= 0;
}

}  // namespace othismos::tiled
