#include "server/content/tiled/layers.h"

#include <cmath>

#include "server/content/rule_words.h"
#include "server/content/tiled/tile_data.h"

namespace othismos::tiled {
namespace {

constexpr int most_layers = 64;
constexpr int deepest_group = 32;
constexpr int farthest_chunk = 1 << 24;
// Chunks overhang what is painted, so they may cover more than the map does.
constexpr int most_chunk_cells = 4 * largest_map * largest_map;

struct Painted {
  Tile tile;
  std::uint32_t number;
};

// What a layer takes from the groups that it is in, and from itself.
struct Placing {
  Point offset;
  bool hidden = false;
};

class LayerReader {
 public:
  LayerReader(const XmlFile& file, Reading reading)
      : file_(file), infinite_(file.root().attribute("infinite").as_bool()), map_{reading} {}

  Layers read() {
    map_.tile_size = point_of(file_.root(), "tilewidth", "tileheight", {1, 1});
    if (!infinite_) {
      map_.width = extent(file_.root(), "width");
      map_.height = extent(file_.root(), "height");
    }
    read_group(file_.root(), {}, 0);
    for (std::size_t layer = 0; layer < painted_.size(); ++layer) {
      auto& tiles = map_.tile_layers[layer].tiles;
      tiles = {map_.width, map_.height};
      for (const auto& [tile, number] : painted_[layer]) tiles[tile - map_.origin] = number;
    }
    return std::move(map_);
  }

 private:
  int extent(pugi::xml_node node, const char* name) const {
    const int tiles = read_number(node.attribute(name).value(), 1, INT_MAX, file_.where(node));
    if (tiles > largest_map) refuse_size(node);
    return tiles;
  }

  [[noreturn]] void refuse_size(pugi::xml_node node) const {
    file_.where(node).fail("the map is larger than {0} × {0} tiles", largest_map);
  }

  Placing placing_of(pugi::xml_node layer, const Placing& group) const {
    if (map_.reading == Reading::format_1) return {};
    return {group.offset + point_of(layer, "offsetx", "offsety"),
            group.hidden || is_hidden(layer.attribute("visible"), layer.attribute("opacity"))};
  }

  void read_group(pugi::xml_node group, const Placing& outer, int depth) {
    if (depth > deepest_group) file_.where(group).fail("groups nest over {} deep", deepest_group);
    for (const auto child : group.children()) {
      const std::string_view kind = child.name();
      const Placing placing = placing_of(child, outer);
      if (kind == "group") read_group(child, placing, depth + 1);
      if (kind == "layer") read_layer(child, placing);
      if (kind == "imagelayer" && !placing.hidden) map_.images.push_back(file_.where(child));
      if (kind != "objectgroup") continue;
      for (const auto object : child.children("object"))
        map_.objects.push_back({object, placing.offset, placing.hidden});
    }
  }

  // An offset tile counts in the cell whose centre it covers.
  Tile shift_of(Point offset, const Where& where) const {
    const auto whole = [&](double tiles) {
      if (std::isnan(tiles) || std::abs(tiles) > farthest_chunk)
        where.fail("the layer lies outside the map");
      return static_cast<int>(std::floor(tiles + 0.5));
    };
    const Point tiles = offset / map_.tile_size;
    return {whole(tiles.x), whole(tiles.y)};
  }

  void read_layer(pugi::xml_node layer, const Placing& placing) {
    const Where where = file_.where(layer);
    if (count(map_.tile_layers) == most_layers) where.fail("there are over {} layers", most_layers);
    const auto data = layer.child("data");
    if (!data) where.fail("the layer has no <data>");
    map_.tile_layers.push_back({layer.attribute("name").value(), where, placing.hidden});
    painted_.emplace_back();
    if (placing.hidden && map_.reading == Reading::as_shown) return;
    const Tile shift = shift_of(placing.offset, where);
    if (!infinite_) return paint(data, data, shift, {map_.width, map_.height});

    int cells = 0;
    for (const auto chunk : data.children("chunk")) {
      const auto place = [&](const char* name) {
        return read_number(chunk.attribute(name).value(), -farthest_chunk, farthest_chunk,
                           file_.where(chunk));
      };
      const Tile size{extent(chunk, "width"), extent(chunk, "height")};
      cells += size.x * size.y;
      if (cells > most_chunk_cells) refuse_size(chunk);
      paint(data, chunk, shift + Tile{place("x"), place("y")}, size);
    }
  }

  void paint(pugi::xml_node data, pugi::xml_node holder, Tile corner, Tile size) {
    const auto numbers =
        read_tile_data(file_, data, holder, static_cast<std::size_t>(size.x) * size.y);
    for (int cell = 0; cell < count(numbers); ++cell) {
      if (numbers[cell] == 0) continue;
      const Tile tile = corner + Tile{cell % size.x, cell / size.x};
      if (infinite_) stretch_to(tile);
      if (map_.width > largest_map || map_.height > largest_map) refuse_size(holder);
      const Tile within = tile - map_.origin;
      if (within.x < 0 || within.y < 0 || within.x >= map_.width || within.y >= map_.height) {
        map_.tile_layers.back().cropped = true;
      } else {
        painted_.back().push_back({tile, numbers[cell]});
      }
    }
  }

  void stretch_to(Tile tile) {
    if (map_.width == 0) map_.origin = tile;
    const Tile end = map_.origin + Tile{map_.width, map_.height};
    map_.origin = {std::min(map_.origin.x, tile.x), std::min(map_.origin.y, tile.y)};
    map_.width = std::max(end.x, tile.x + 1) - map_.origin.x;
    map_.height = std::max(end.y, tile.y + 1) - map_.origin.y;
  }

  const XmlFile& file_;
  bool infinite_;
  Layers map_;
  std::vector<std::vector<Painted>> painted_;
};

}  // namespace

Layers read_layers(const XmlFile& file, Reading reading) {
  const std::string_view orientation = file.root().attribute("orientation").value();
  if (orientation != "orthogonal") {
    file.where(file.root()).fail("the map must be orthogonal, not \"{}\"", orientation);
  }
  return LayerReader(file, reading).read();
}

}  // namespace othismos::tiled
