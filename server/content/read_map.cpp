#include "server/content/read_map.h"

#include <cmath>

#include "server/content/properties.h"
#include "server/content/tiled.h"
#include "server/content/words.h"

namespace othismos {
namespace {

constexpr int smallest_zone = 8;
constexpr int steps_to_exit = 3;

enum class Marker { start, exit, shrine, trap, cache, gate, spot };
constexpr std::array marker_names{"start", "exit", "shrine", "trap", "cache", "gate", "spot"};

// An object's walkable tiles, kept to say which object is at fault.
struct Marked {
  Marker marker;
  Tiles tiles;
  Where where;
};

class MapReader {
 public:
  MapReader(const Bundle& bundle, const std::string& path, const Content& content)
      : bundle_(bundle),
        path_(path),
        content_(content),
        file_(bundle.files.at(path), bundle.name_of(path), "map"),
        tiled_(read_tiled(file_)) {}

  Map read() {
    map_.id = path_.stem().string();
    read_properties();
    for (const auto tileset : file_.root().children("tileset")) read_tileset(tileset);
    read_ground();
    for (const auto object : tiled_.objects) read_object(object);
    check_zones();
    check_ways();
    check_objective();
    return std::move(map_);
  }

 private:
  Where whole() const { return file_.where(file_.root()); }

  static int number(const Property& property, int least, int most) {
    return read_number(property.text, least, most, property.where);
  }

  static int choice(const Property& property, Choices choices) {
    return read_choice(property.text, choices, property.where);
  }

  void read_properties() {
    Properties properties(file_, file_.root());
    map_.name = properties["name"].text;
    map_.text = properties.or_else("text", "").text;
    map_.versus = choice(properties.or_else("versus", "true"), std::array{"false", "true"}) == 1;
    map_.level = number(properties.or_else("level", "3"), 1, top_level);
    map_.goal = number(properties.or_else("goal", "8"), 1, 999);
    map_.objective = static_cast<wire::Objective>(
        choice(properties.or_else("objective", "rout"), objective_names));
    const Property distance = properties.or_else("distance", "d3");
    map_.distance = read_throw(distance.text, distance.where);
    const Property band = properties.or_else("monsters", "");
    for (const std::string& id : split(band.text, ", \r\n")) {
      map_.monsters.push_back(&read_id(id, content_.creatures, "creature", band.where));
    }
    properties.done();
  }

  void read_tileset(pugi::xml_node tileset) {
    const std::uint32_t first = tileset.attribute("firstgid").as_uint();
    const auto source = tileset.attribute("source");
    if (!source) return read_tiles(file_, tileset, first);
    const std::string path = (path_.parent_path() / source.value()).lexically_normal().string();
    if (!bundle_.files.contains(path)) {
      file_.where(tileset).fail("the tileset {} is not in the content folder", source.value());
    }
    const XmlFile external(bundle_.files.at(path), bundle_.name_of(path), "tileset");
    read_tiles(external, external.root(), first);
  }

  void read_tiles(const XmlFile& file, pugi::xml_node tileset, std::uint32_t first) {
    for (const auto tile : tileset.children("tile")) {
      if (const auto id = Properties(file, tile).maybe("terrain")) {
        terrains_[first + tile.attribute("id").as_uint()] =
            &read_id(id->text, content_.terrains, "terrain", id->where);
      }
    }
  }

  void read_ground() {
    if (tiled_.layers.empty() || tiled_.width == 0) whole().fail("the map has no tiles");
    map_.terrain = {tiled_.width, tiled_.height};
    for (int cell = 0; cell < map_.terrain.size(); ++cell) {
      const Tile tile = map_.tile(cell);
      const auto top = std::find_if(tiled_.layers.rbegin(), tiled_.layers.rend(),
                                    [&](const TileLayer& layer) { return layer.tiles[tile] != 0; });
      if (top == tiled_.layers.rend()) {
        tiled_.layers.front().where.fail("nothing is painted at {}", place(tile));
      }
      const auto terrain = terrains_.find(top->tiles[tile]);
      if (terrain == terrains_.end()) {
        top->where.fail("the tile at {} has no terrain property", place(tile));
      }
      map_.terrain[tile] = terrain->second;
    }
  }

  // As Tiled shows it.
  std::string place(Tile tile) const {
    return fmt::format("{},{}", tile.x + tiled_.origin.x, tile.y + tiled_.origin.y);
  }

  // The first and one past the last tile whose centre the object covers, along one axis.
  std::pair<int, int> span(pugi::xml_node object, const char* start, const char* length,
                           const char* unit, int origin, int tiles) const {
    const double size = file_.root().attribute(unit).as_double();
    const double from = object.attribute(start).as_double() / size - origin;
    const double to = from + object.attribute(length).as_double() / size;
    const bool inside = from > -0.5 && from < tiles && to >= from && to < tiles + 0.5;
    if (!inside) file_.where(object).fail("the object lies outside the map");
    const auto first = static_cast<int>(std::lround(from));
    const auto last = static_cast<int>(std::lround(to));
    // A point, or a speck, marks the tile that it is in.
    const auto within = static_cast<int>(std::max(0.0, from));
    return first < last ? std::pair(first, last) : std::pair(within, within + 1);
  }

  // Those that can be walked on; but a building may stand on any.
  Tiles tiles_under(pugi::xml_node object, Marker marker) const {
    const auto [left, right] =
        span(object, "x", "width", "tilewidth", tiled_.origin.x, tiled_.width);
    const auto [top, bottom] =
        span(object, "y", "height", "tileheight", tiled_.origin.y, tiled_.height);
    Tiles tiles;
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x) {
        if (marker == Marker::spot || map_.cost({x, y}, Gait::walk)) tiles.push_back({x, y});
      }
    }
    if (tiles.empty()) file_.where(object).fail("nobody can walk on any tile of this object");
    return tiles;
  }

  static void merge(Tiles& all, const Tiles& more) {
    all.insert(all.end(), more.begin(), more.end());
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
  }

  void read_object(pugi::xml_node object) {
    const Where where = file_.where(object);
    const char* kind = object.attribute("type").as_string(object.attribute("class").value());
    const auto marker = static_cast<Marker>(read_choice(kind, marker_names, where));
    const Marked marked{marker, tiles_under(object, marker), where};
    Properties properties(file_, object);
    switch (marked.marker) {
      case Marker::start: {
        auto& zones = map_.zones[side_numbered(number(properties["side"], 1, 2) - 1)];
        merge(zones[number(properties.or_else("distance", "1"), 1, 99)], marked.tiles);
        break;
      }
      case Marker::exit: merge(map_.exits, marked.tiles); break;
      case Marker::shrine: merge(map_.shrines, marked.tiles); break;
      case Marker::trap:
      case Marker::cache: read_secret(marked, properties); break;
      case Marker::gate:
      case Marker::spot: read_landmark(marked, properties); break;
    }
    properties.done();
    marked_.push_back(marked);
  }

  void read_landmark(const Marked& marked, Properties& properties) {
    const Tile tile = marked.tiles.front();
    if (marked.tiles.size() > 1) marked.where.fail("a gate or a spot covers one tile");
    if (map_.gate == tile ||
        std::ranges::any_of(map_.spots, [&](auto& spot) { return spot.second == tile; }))
      marked.where.fail("something already stands at {}", place(tile));
    if (marked.marker == Marker::gate) {
      if (std::exchange(map_.gate, tile)) marked.where.fail("a town has one gate");
    } else if (const Property id = properties["id"]; !map_.spots.emplace(id.text, tile).second) {
      id.where.fail("another spot is named \"{}\"", id.text);
    }
  }

  void read_secret(const Marked& marked, Properties& properties) {
    if (marked.tiles.size() > 1) marked.where.fail("a trap or a cache covers one tile");
    Secret secret{marked.tiles.front()};
    if (std::ranges::count(map_.secrets, secret.tile, &Secret::tile) > 0) {
      marked.where.fail("something is already hidden at {}", place(secret.tile));
    }
    if (marked.marker == Marker::trap) {
      const Property id = properties["trap"];
      secret.trap = &read_id(id.text, content_.traps, "trap", id.where);
    } else {
      const Property coins = properties.or_else("coins", "0 cp");
      secret.coins = read_money(coins.text, coins.where);
      if (const auto id = properties.maybe("ware")) {
        secret.ware = &read_id(id->text, content_.wares, "ware", id->where);
      }
    }
    map_.secrets.push_back(secret);
  }

  void check_zones() const {
    Grid<int> owners(tiled_.width, tiled_.height);
    for (const Side side : both_sides) {
      const int owner = othismos::number(side) + 1;
      if (!map_.zones[side].contains(1)) whole().fail("side {} has no start at distance 1", owner);
      for (const auto& [distance, tiles] : map_.zones[side]) {
        if (count(tiles) < smallest_zone) {
          start_at(tiles.front())
              .fail("this zone has {} tiles to stand on, and needs {}", tiles.size(),
                    smallest_zone);
        }
        for (const Tile tile : tiles) {
          if (std::exchange(owners[tile], owner) != 3 - owner) continue;
          start_at(tile).fail("both sides start at {}", place(tile));
        }
      }
    }
    check_exits(owners);
  }

  void check_exits(const Grid<int>& owners) const {
    constexpr int near = steps_to_exit - 1;
    for (const Marked& marked : marked_) {
      if (marked.marker != Marker::exit) continue;
      for (const Tile exit : marked.tiles) {
        for (int cell = 0; cell < (2 * near + 1) * (2 * near + 1); ++cell) {
          const Tile tile = exit + Tile{cell % (2 * near + 1) - near, cell / (2 * near + 1) - near};
          if (steps_between(tile, exit) > near || !owners.contains(tile) || !owners[tile]) continue;
          marked.where.fail("an exit must be {} steps from every start zone", steps_to_exit);
        }
      }
    }
  }

  const Where& start_at(Tile tile) const {
    return std::ranges::find_if(marked_,
                                [&](const Marked& marked) {
                                  return marked.marker == Marker::start && has(marked.tiles, tile);
                                })
        ->where;
  }

  void check_ways() const {
    const Tile home = map_.zone(Side::first, 1).front();
    const Grid<int> costs = costs_to(map_, {home}, Gait::walk);
    for (const Marked& marked : marked_) {
      if (has(std::array{Marker::trap, Marker::cache, Marker::spot}, marked.marker)) continue;
      for (const Tile tile : marked.tiles) {
        if (costs[tile] != unreachable) continue;
        marked.where.fail("the {} at {} is unreachable on foot from side 1's start zone at {}",
                          marked.marker == Marker::start ? "start zone" : "object", place(tile),
                          place(home));
      }
    }
  }

  void check_objective() const {
    if (map_.objective == wire::HOLD && map_.shrines.empty()) whole().fail("hold needs a shrine");
    if (map_.objective == wire::ESCAPE && (map_.exits.empty() || map_.versus)) {
      whole().fail("escape needs an exit, and versus set to false");
    }
    if (!map_.versus && map_.monsters.empty() && !map_.gate)
      whole().fail("a co-op map needs monsters");
  }

  const Bundle& bundle_;
  std::filesystem::path path_;
  const Content& content_;
  XmlFile file_;
  TiledMap tiled_;
  std::map<std::uint32_t, const Terrain*> terrains_;
  std::vector<Marked> marked_;
  Map map_;
};

}  // namespace

Map read_map(const Bundle& bundle, const std::string& path, const Content& content) {
  return MapReader(bundle, path, content).read();
}

}  // namespace othismos
