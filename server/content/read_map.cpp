#include "server/content/read_map.h"

#include "server/content/map_checks.h"
#include "server/content/rule_words.h"
#include "server/content/tiled/objects.h"

namespace othismos {
namespace {

using tiled::Properties;
using tiled::Property;
using tiled::Reading;

constexpr std::array marker_names{"start", "exit", "shrine", "trap",
                                  "cache", "gate", "spot",   "note"};

class MapReader {
 public:
  MapReader(const Bundle& bundle, const std::string& path, const Content& content, Faults& faults,
            Reading reading)
      : content_(content),
        faults_(faults),
        is_new_(bundle.from_folder),
        file_(bundle, path, "map"),
        classes_(bundle, path),
        layers_(read_layers(file_.xml(), reading)),
        tilesets_(file_, classes_),
        source_{file_.where(file_.root()), layers_.origin} {
    map_.id = std::filesystem::path(path).stem().string();
  }

  Map read() {
    const int before = faults_.count();
    faults_.attempt([&] { read_properties(); });
    remark_on_layers();
    if (!faults_.attempt([&] { read_ground(); })) faults_.give_up();
    tiled::ObjectReader objects(file_, layers_, tilesets_, classes_);
    for (const tiled::LayerObject& placed : layers_.objects)
      faults_.attempt([&] { read_object(objects.read(placed)); });
    if (faults_.count() == before) check_map(map_, source_, faults_);
    return std::move(map_);
  }

 private:
  static int number(const Property& property, int least, int most) {
    return read_number(property.text, least, most, property.where);
  }

  static int choice(const Property& property, Choices choices) {
    return read_choice(property.text, choices, property.where);
  }

  // A map's name is in the lobby's list, which everyone is sent.
  std::string words(const Property& property) const {
    if (is_new_ && property.text.size() > longest_text)
      property.where.fail("this is over {} bytes long", longest_text);
    return property.text;
  }

  void read_properties() {
    Properties properties(file_.xml(), file_.root());
    classes_.give_defaults(file_.root().attribute("class").value(), properties);
    const auto read = [&](const char* name, const char* otherwise, const auto& take) {
      faults_.attempt([&] { take(properties.or_else(name, otherwise)); });
    };
    faults_.attempt([&] { map_.name = words(properties["name"]); });
    read("text", "", [&](const Property& text) { map_.text = words(text); });
    read("region", "", [&](const Property& region) {
      map_.region = words(region);
      faults_.mention({region.where, "region", map_.region});
    });
    read("versus", "true",
         [&](const Property& flag) { map_.versus = choice(flag, std::array{"false", "true"}); });
    read("field", "false",
         [&](const Property& flag) { map_.field = choice(flag, std::array{"false", "true"}); });
    read("level", "3", [&](const Property& level) { map_.level = number(level, 1, top_level); });
    read("goal", "8", [&](const Property& goal) { map_.goal = number(goal, 1, 999); });
    read("objective", "rout", [&](const Property& name) {
      map_.objective = static_cast<wire::Objective>(choice(name, objective_names));
    });
    read("distance", "d3",
         [&](const Property& dice) { map_.distance = read_throw(dice.text, dice.where); });
    const Property band = properties.or_else("monsters", "");
    for (const std::string& id : split(band.text, ", \r\n")) {
      faults_.attempt([&] {
        map_.monsters.push_back(&read_id(id, content_.creatures, "creature", band.where));
      });
    }
    properties.check_names(faults_);
  }

  void remark_on_layers() {
    for (const tiled::TileLayer& layer : layers_.tile_layers) {
      if (layer.hidden) remark_on_hidden(layer.where, fmt::format("layer \"{}\"", layer.name));
      if (layer.cropped)
        faults_.warn(layer.where, "the offset of \"{}\" moves tiles off the map", layer.name);
    }
    for (const Where& where : layers_.images)
      faults_.warn(where, "the game doesn't draw image layers");
  }

  void remark_on_hidden(const Where& where, const std::string& what) {
    faults_.warn(where, "the hidden {} {}", what,
                 layers_.reading == Reading::as_shown
                     ? "is left out"
                     : "counts, since what is shown can't be played by itself");
  }

  std::map<std::uint32_t, const Terrain*> read_terrains() const {
    std::map<std::uint32_t, const Terrain*> terrains;
    for (const auto& [number, entry] : tilesets_.entries()) {
      if (const auto id = Properties(entry.properties).maybe("terrain"))
        terrains[number] = &read_id(id->text, content_.terrains, "terrain", id->where);
    }
    return terrains;
  }

  void read_ground() {
    const auto terrains = read_terrains();
    const auto& layers = layers_.tile_layers;
    if (layers.empty() || layers_.width == 0) source_.whole.fail("the map has no tiles");
    map_.terrain = {layers_.width, layers_.height};
    for (int cell = 0; cell < map_.terrain.size(); ++cell) {
      const Tile tile = map_.tile(cell);
      const auto top = std::find_if(layers.rbegin(), layers.rend(),
                                    [&](const auto& layer) { return layer.tiles[tile] != 0; });
      if (top == layers.rend())
        layers.front().where.fail("nothing is painted at {}", source_.place(tile));
      const auto terrain = terrains.find(top->tiles[tile]);
      if (terrain == terrains.end())
        top->where.fail("the tile at {} has no terrain property", source_.place(tile));
      faults_.rely_on(*terrain->second);
      map_.terrain[tile] = terrain->second;
    }
  }

  // Those that can be walked on; but a building may stand on any.
  Tiles tiles_of(const tiled::Object& object, Marker marker) const {
    if (object.form == tiled::Object::Form::line)
      object.where.fail("a line covers no tiles; close it, or draw a rectangle");
    auto tiles = tiles_under(object.outline, layers_.width, layers_.height);
    if (!tiles) object.where.fail("the object lies outside the map");
    std::erase_if(
        *tiles, [&](Tile tile) { return marker != Marker::spot && !map_.cost(tile, Gait::walk); });
    if (tiles->empty()) object.where.fail("nobody can walk on any tile of this object");
    return std::move(*tiles);
  }

  static void merge(Tiles& all, const Tiles& more) {
    all.insert(all.end(), more.begin(), more.end());
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
  }

  // Nothing for an object that takes no part in the game.
  std::optional<Marker> marker_of(const tiled::Object& object) {
    const std::string& name = object.class_name;
    const bool is_text = object.form == tiled::Object::Form::text;
    if (lower_case(name) == "note" || (is_text && !has(marker_names, name))) return std::nullopt;
    if (name.empty()) {
      if (!object.hidden) faults_.warn(object.where, "the object has no class, so it is left out");
      return std::nullopt;
    }
    if (object.hidden) remark_on_hidden(object.where, name);
    if (object.hidden && layers_.reading == Reading::as_shown) return std::nullopt;
    return static_cast<Marker>(read_choice(name, marker_names, object.where));
  }

  void read_object(tiled::Object object) {
    const auto marker = marker_of(object);
    if (!marker) return;
    const Marked marked{*marker, tiles_of(object, *marker), object.where};
    Properties& properties = object.properties;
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
    properties.check_names(faults_);
    source_.objects.push_back(marked);
  }

  void read_landmark(const Marked& marked, Properties& properties) {
    const Tile tile = marked.tiles.front();
    if (marked.tiles.size() > 1) marked.where.fail("a gate or a spot covers one tile");
    if (map_.gate == tile ||
        std::ranges::any_of(map_.spots, [&](auto& spot) { return spot.second == tile; }))
      marked.where.fail("something already stands at {}", source_.place(tile));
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
      marked.where.fail("something is already hidden at {}", source_.place(secret.tile));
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

  const Content& content_;
  Faults& faults_;
  bool is_new_;
  tiled::File file_;
  tiled::Classes classes_;
  tiled::Layers layers_;
  tiled::Tilesets tilesets_;
  MapSource source_;
  Map map_;
};

}  // namespace

std::optional<Map> read_map(const Bundle& bundle, const std::string& path, const Content& content,
                            Faults& faults) {
  const auto read = [&](Reading reading, Faults& noted) {
    Map map;
    const bool sound =
        noted.attempt([&] { map = MapReader(bundle, path, content, noted, reading).read(); });
    return sound ? std::optional(std::move(map)) : std::nullopt;
  };
  if (bundle.is_format_1()) return read(Reading::format_1, faults);
  Faults with_hidden = faults;
  if (auto map = read(Reading::as_shown, faults)) return map;
  // Makers often hide the start zones to paint under them, and save the map so.
  auto map = read(Reading::with_hidden, with_hidden);
  if (map) faults = std::move(with_hidden);
  return map;
}

}  // namespace othismos
