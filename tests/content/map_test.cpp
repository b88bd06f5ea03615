// A map means what Tiled shows. The field is 8 × 4 tiles of 10 pixels, with a start zone of two
// columns at each end.
#include "server/content/read_map.h"
#include "server/match/replay.h"
#include "tests/harness/files.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

using Files = std::map<std::string, std::string>;

// In terrain.tsx, tile 1 is open ground and 12 is forest.
const std::string forest_layer = R"(<layer name="Wood" width="8" height="4"><data encoding="csv">
  0,0,0,12,0,0,0,0, 0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,12</data></layer>)";

// The added layers begin on line 8.
std::string field_with(const std::string& layers) {
  return R"(<map orientation="orthogonal" width="8" height="4" tilewidth="10" tileheight="10">
  <properties><property name="name" value="Field"/></properties>
  <tileset firstgid="1" source="terrain.tsx"/><layer name="Ground"><data encoding="csv">
  1,1,1,1,1,1,1,1, 1,1,1,1,1,1,1,1, 1,1,1,1,1,1,1,1, 1,1,1,1,1,1,1,1</data></layer>
  <objectgroup name="Starts"><object type="start" width="20" height="40"><properties>
  <property name="side" value="1"/></properties></object><object type="start" x="60" width="20"
  height="40"><properties><property name="side" value="2"/></properties></object></objectgroup>
  )" + layers +
         "</map>";
}

std::string field_of(const std::string& objects) {
  return field_with("<objectgroup>" + objects + "</objectgroup>");
}

// Rows, with S for a shrine, f for forest, and x for a trap or a cache.
std::string sketch_of(const Map& map) {
  std::string sketch;
  for (int cell = 0; cell < map.terrain.size(); ++cell) {
    const Tile tile = map.tile(cell);
    if (cell > 0 && tile.x == 0) sketch += ' ';
    sketch += map.terrain[tile]->id == "forest" ? 'f' : '.';
    if (has(map.shrines, tile)) sketch.back() = 'S';
    if (std::ranges::count(map.secrets, tile, &Secret::tile) > 0) sketch.back() = 'x';
  }
  return sketch;
}

struct Surveyed {
  std::optional<Map> map;
  std::string sketch;
  std::string remarks;
};

Surveyed survey(const std::string& text, const Files& others = {}) {
  Bundle bundle = shipped_edition()->bundle;
  bundle.origin.clear();
  const std::string path = text.starts_with('{') ? "maps/field.tmj" : "maps/field.tmx";
  bundle.files[path] = text;
  bundle.files.insert(others.begin(), others.end());
  Faults faults;
  Surveyed result{read_map(bundle, path, shipped_edition()->content, faults)};
  if (result.map) result.sketch = sketch_of(*result.map);
  for (const std::string& remark : faults.remarks()) result.remarks += remark + "\n";
  return result;
}

const std::string bare_field = "........ ........ ........ ........";
const std::string shrine_at_3_1 = "........ ...S.... ........ ........";

TEST_CASE("A map's object marks the tiles whose centres it covers") {
  const auto [attributes, shape, sketch] = GENERATE(table<std::string, std::string, std::string>({
      {"x='30' y='10' width='10' height='10'", "", shrine_at_3_1},
      {"x='27.5' y='12' width='20' height='11'", "", "........ ...SS... ........ ........"},
      // Clockwise about its top left corner.
      {"x='40' y='10' width='20' height='10' rotation='90'", "",
       "........ ...S.... ...S.... ........"},
      {"x='40' y='20' width='20' height='10' rotation='-180'", "",
       "........ ..SS.... ........ ........"},
      {"x='35' y='0' width='21' height='21' rotation='45'", "",
       "...S.... ..SSS... ...S.... ........"},
      {"x='20' y='0' width='40' height='40'", "<ellipse/>", "...SS... ..SSSS.. ..SSSS.. ...SS..."},
      {"x='0' y='0' width='80' height='40'", "<capsule/>", ".SSSSSS. SSSSSSSS SSSSSSSS .SSSSSS."},
      {"x='50' y='10'", "<polygon points='0,0 -30,0 -30,20 -20,20 -20,10 0,10'/>",
       "........ ..SSS... ..S..... ........"},
      {"x='39' y='19'", "<point/>", shrine_at_3_1},
      // Too small to cover a centre.
      {"x='28' y='11' width='6' height='2'", "", shrine_at_3_1},
      {"x='20' y='11' width='20' height='2'", "", "........ ..SS.... ........ ........"},
      // A tile object stands on its bottom left corner, and turns about it.
      {"gid='18' x='30' y='20' width='10' height='10'", "", shrine_at_3_1},
      {"gid='2147483666' x='30' y='20' width='10' height='10'", "", shrine_at_3_1},
      {"gid='18' x='30' y='10' width='10' height='20' rotation='90'", "",
       "........ ...SS... ........ ........"},
  }));
  CAPTURE(attributes, shape);
  const auto field =
      survey(field_of("<object type='shrine' " + attributes + ">" + shape + "</object>"));
  CHECK(field.sketch == sketch);
  CHECK(field.remarks.empty());
}

TEST_CASE("A map's tile object takes its place, size, class and properties from its tileset") {
  const auto [alignment, offset, object] =
      GENERATE(table<std::string, int, std::string>({{"unspecified", 0, "x='30' y='20'"},
                                                     {"topleft", 0, "x='30' y='10'"},
                                                     {"center", 0, "x='35' y='15'"},
                                                     {"bottomright", 0, "x='40' y='20'"},
                                                     {"bottomleft", 10, "x='20' y='20'"}}));
  const std::string tileset = fmt::format(
      R"(<tileset firstgid="100" tilewidth="30" tileheight="30" objectalignment="{}">
      <tileoffset x="{}" y="0"/><tile id="2" type="trap"><image width="10" height="10"/><properties>
      <property name="trap" value="snare"/><property name="artist" value="Exekias"/>
      </properties></tile></tileset>)",
      alignment, offset);
  const auto field =
      survey(field_with(tileset + "<objectgroup><object gid='102' " + object + "/></objectgroup>"));
  REQUIRE(field.sketch == "........ ...x.... ........ ........");
  CHECK(field.map->secrets.at(0).trap->id == "snare");
}

TEST_CASE("A map's tile object may repeat its tile's properties, as an export does") {
  const auto field = survey(
      field_of("<object type='shrine' gid='18' x='30' y='20' width='10' height='10'><properties>"
               "<property name='terrain' value='shrine'/></properties></object>"));
  CHECK(field.sketch == shrine_at_3_1);
}

TEST_CASE("A map's offsets add up through its groups") {
  const auto field = survey(
      field_with("<group offsetx='10'><objectgroup offsetx='10' offsety='-10'>"
                 "<object type='shrine' x='10' y='20' width='10' height='10'/></objectgroup>" +
                 replaced(forest_layer, "name", "offsety='19' name") + "</group>"));
  CHECK(field.sketch == "........ ...S.... ....f... ........");
  CHECK(field.remarks ==
        "maps/field.tmx:8: warning: the offset of \"Wood\" moves tiles off the map\n");
}

TEST_CASE("What a map hides is left out, and named") {
  const std::string shrine = "<object type='shrine' x='30' y='10'/>";
  const std::string layers =
      GENERATE_COPY(replaced(forest_layer, "name", "visible='0' name"),
                    replaced(forest_layer, "name", "opacity='0' name"),
                    "<group visible='0'><group>" + forest_layer + "</group></group>",
                    "<objectgroup visible='0'>" + shrine + "</objectgroup>",
                    "<objectgroup>" + replaced(shrine, "x=", "visible='0' x=") + "</objectgroup>");
  const auto field = survey(field_with(layers));
  CHECK(field.sketch == bare_field);
  CHECK_THAT(field.remarks, Contains("field.tmx:8: warning: the hidden") && Contains("left out"));
}

TEST_CASE("A map that was saved with its start zones hidden is still played") {
  const auto field = survey(replaced(field_with(""), "name=\"Starts\"", "visible='0'"));
  REQUIRE(field.map);
  CHECK(field.map->zone(Side::second, 1).front() == Tile{6, 0});
  CHECK_THAT(field.remarks, Contains("field.tmx:5: warning: the hidden start counts"));
}

TEST_CASE("A map's notes are passed over") {
  const auto field = survey(field_of(
      "<object x='-90' width='50' height='9'><text>More trees?</text></object>"
      "<object type='Note' x='5'><polyline points='0,0 9,9'/></object>"
      "<object type='shrine' x='30' y='10'><properties><property name='Note' value='Too near?'/>"
      "</properties></object>"));
  CHECK(field.sketch == shrine_at_3_1);
  CHECK(field.remarks.empty());
}

TEST_CASE("Each of a map's objects that can't be used is named with its cause") {
  const auto field = survey(field_of(R"(<object name="shrine" x="30"/>
    <object type="shrin" x="30"/>
    <object type="exit" x="30"><polyline points="0,0 0,40"/></object>
    <object type="shrine" x="30" width="20" height="10" rotation="-90"/>
    <object template="../../lost.tx" x="30"/>
    <object type="cache"><properties><property name="coin" value="1 gp"/></properties></object>)"));
  CHECK(!field.map);
  CHECK(field.remarks == R"(maps/field.tmx:8: warning: the object has no class, so it is left out
maps/field.tmx:9: "shrin" is not one of start, exit, shrine, trap, cache, gate, spot, note
maps/field.tmx:10: a line covers no tiles; close it, or draw a rectangle
maps/field.tmx:11: the object lies outside the map
maps/field.tmx:12: the template ../../lost.tx is not in the content folder
maps/field.tmx:13: unknown property "coin"; for a remark, name it "note"
)");
}

TEST_CASE("A map's object takes from its template all that it doesn't set") {
  const Files templates{
      {"templates/hoard.tx", R"(<template><tileset firstgid="7" source="../maps/Terrain.tsx"/>
        <object type="cache" gid="7" width="10" height="10"><properties>
        <property name="coins" value="4 gp 16 sp"/><property name="ware" value="ambrosia"/>
        </properties></object></template>)"},
      {"templates/hoard.tj", R"({"type": "template",
        "tileset": {"firstgid": 7, "source": "../maps/terrain.tsx"},
        "object": {"type": "cache", "gid": 7, "width": 10, "height": 10, "properties": [
          {"name": "coins", "value": "4 gp 16 sp"}, {"name": "ware", "value": "ambrosia"}]}})"}};
  const std::string name = GENERATE("hoard.tx", "hoard.tj");
  const auto field = survey(field_of(fmt::format(
                                R"(<object template="../templates/{0}" x="30" y="20"/>
      <object template="../templates/{0}" x="40" y="40"><properties>
      <property name="coins" value="1 cp"/></properties></object>)",
                                name)),
                            templates);
  REQUIRE(field.sketch == "........ ...x.... ........ ....x...");
  CHECK(field.map->secrets[0].coins == Money{4 * 200 + 16 * 10});
  CHECK(field.map->secrets[1].coins == Money{1});
  CHECK(field.map->secrets[1].ware->id == "ambrosia");
}

TEST_CASE("A map's object takes the defaults of its class from the Tiled project") {
  const auto field = survey(field_of("<object class='cache' x='30' y='10'/>"),
                            {{"mine.tiled-project", R"({"folders": ["."], "propertyTypes": [
        {"name": "cache", "type": "class", "members": [
          {"name": "coins", "type": "string", "value": "2 sp"},
          {"name": "ware", "type": "string", "value": ""}]}]})"}});
  REQUIRE(field.map);
  CHECK(field.map->secrets.at(0).coins == Money{20});
  CHECK(field.map->secrets.at(0).ware == nullptr);
}

const std::string json_field = R"({"type": "map", "orientation": "orthogonal", "infinite": false,
  "width": 8, "height": 4, "tilewidth": 10, "tileheight": 10,
  "properties": [{"name": "name", "value": "Πεδίο"}, {"name": "versus", "value": true}],
  "tilesets": [{"firstgid": 1, "source": "own.tsj"}],
  "layers": [{"type": "tilelayer", "visible": true, "data":
    [1,1,1,1,1,1,1,1, 1,1,1,1,1,1,1,1, 1,1,1,1,1,1,1,1, 1,1,1,1,1,1,1,2]},
    {"type": "objectgroup", "offsetx": 10.0, "objects": [
      {"type": "start", "x": -10, "width": 20, "height": 40,
       "properties": [{"name": "side", "type": "int", "value": 1}]},
      {"class": "start", "x": 50, "width": 20, "height": 40,
       "properties": [{"name": "side", "type": "int", "value": 2}]},
      {"type": "", "text": {"text": "A note"}},
      {"type": "shrine", "x": 20, "y": 10, "ellipse": false,
       "polygon": [{"x": 0, "y": 0}, {"x": 22.5, "y": 0}, {"x": 0, "y": 22.5}]}]}]})";

const Files json_tileset{{"maps/own.tsj", R"({"type": "tileset", "tiles": [
  {"id": 0, "properties": [{"name": "terrain", "type": "string", "value": "open"}]},
  {"id": 1, "properties": [{"name": "terrain", "type": "string", "value": "forest"}]}]})"}};

TEST_CASE("A map in JSON is read, and its faults have lines") {
  const auto field = survey(json_field, json_tileset);
  REQUIRE(field.sketch == "........ ...SS... ...S.... .......f");
  CHECK(field.map->name == "Πεδίο");
  CHECK(field.remarks.empty());
  CHECK_THAT(survey(replaced(json_field, "shrine", "altar"), json_tileset).remarks,
             Contains("field.tmj:13: \"altar\" is not one of"));
}

TEST_CASE("A map in JSON is found by either ending, unless it is the export of another") {
  const ScratchFolder folder;
  copy(source_folder / "server/data", folder.path(), std::filesystem::copy_options::recursive);
  folder.write("maps/own.tsj", json_tileset.at("maps/own.tsj"));
  for (const char* name : {"maps/new.tmj", "maps/old.json", "maps/pass.tmj"})
    folder.write(name, json_field);
  const auto edition = load_edition(read_bundle(folder.path()));
  CHECK(edition->content.maps.at("new").name == "Πεδίο");
  CHECK(edition->content.maps.at("old").name == "Πεδίο");
  CHECK(edition->content.maps.at("pass").name == "The Hot Gates");
  REQUIRE(edition->warnings.size() == 1);
  CHECK_THAT(edition->warnings[0], Contains("pass.tmj: warning:") && Contains("pass.tmx"));
}

TEST_CASE("A map in a stored bundle keeps the meaning that it had when it was stored") {
  Bundle bundle = shipped_bundle();
  bundle.files["maps/field.tmx"] =
      field_with(replaced(forest_layer, "name", "visible='0' name") + R"(<objectgroup offsetx="10">
      <object type="shrine" gid="18" x="30" y="20" width="10" height="10"/>
      <object type="shrine" x="40" y="0" width="20" height="10" rotation="90"/>
      <object type="cache" x="18" y="31" width="6" height="2"/></objectgroup>)");
  const auto now = load_edition(bundle_of(encode(bundle)));
  CHECK(sketch_of(now->content.maps.at("field")) == "....S... ....S... ........ ...x....");

  // Format 1 stored only the folder's own files.
  std::erase_if(bundle.files, [](const auto& file) { return file.first.starts_with('.'); });
  const auto then = load_edition(bundle_of(encode(bundle)));
  CHECK(sketch_of(then->content.maps.at("field")) == "...fSS.. ........ ...S.... .x.....f");
  CHECK(then->digest != now->digest);
}

}  // namespace
}  // namespace othismos
