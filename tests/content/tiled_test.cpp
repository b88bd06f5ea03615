#include <sodium.h>
#include <zlib.h>

#include "server/content/tiled/files.h"
#include "server/content/tiled/layers.h"
#include "tests/harness/files.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

using TileNumbers = std::vector<std::uint32_t>;

tiled::Layers read_text(const std::string& text, const std::string& name = "test.tmx") {
  auto map = read_layers(*tiled::parse_file(text, name, "map"), tiled::Reading::as_shown);
  map.objects.clear();  // They point into the file.
  return map;
}

std::string map_with(const std::string& data, int side = 2) {
  return fmt::format(
      "<map orientation='orthogonal' width='{0}' height='{0}'>\n"
      "<layer name='Γη' width='{0}' height='{0}'>\n{1}</layer></map>",
      side, data);
}

std::string zlib_layer(const std::string& bytes) {
  std::vector<Bytef> packed(compressBound(bytes.size()));
  uLongf size = packed.size();
  compress(packed.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  std::string text(sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), packed.data(), size, sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return "<data encoding='base64' compression='zlib'>" + text + "</data>";
}

TEST_CASE("A layer reads the same in each encoding, with flip bits cleared") {
  const std::string data =
      GENERATE(std::string("<data encoding='csv'>\r\n1,2147483650,\r\n0,3\r\n</data>"),
               "<data><tile gid='1'/><tile gid='1073741826'/><tile/><tile gid='3'/></data>",
               "<data encoding='base64'>\n AQAAAAIAAAAAAAAAAwAAAA==\n</data>",
               zlib_layer(std::string("\1\0\0\0\2\0\0\x20\0\0\0\0\3\0\0\0", 16)));
  const tiled::Layers map = read_text(map_with(data));
  CHECK(map.tile_layers.at(0).name == "Γη");
  CHECK(map.tile_layers.at(0).tiles.values() == TileNumbers{1, 2, 0, 3});
}

TEST_CASE("A JSON layer reads the same as a list, in base64 and in chunks") {
  const auto [infinite, data] = GENERATE(table<bool, std::string>(
      {{false, R"("data": [1, 2147483650, 0, 3])"},
       {false, R"("encoding": "base64", "compression": "", "data": "AQAAAAIAAAAAAAAAAwAAAA==")"},
       {true, R"("chunks": [{"x": -1, "y": 4, "width": 2, "height": 1, "data": [1, 2]},
                            {"x": 0, "y": 5, "width": 2, "height": 1, "data": [3, 0]}])"},
       {true, R"("encoding": "base64", "chunks": [
                 {"x": 0, "y": 0, "width": 2, "height": 2, "data": "AQAAAAIAAAAAAAAAAwAAAA=="}])"}}));
  const std::string text = fmt::format(
      R"({{"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "infinite": {},
           "layers": [{{"type": "group", "layers": [{{"type": "tilelayer", {}}}]}}]}})",
      infinite, data);
  CHECK(read_text(text, "test.tmj").tile_layers.at(0).tiles.values() == TileNumbers{1, 2, 0, 3});
}

TEST_CASE("Damaged JSON is refused at its line") {
  CHECK_THROWS_WITH(read_text("{\n\"type\": \"map\",\n\"width\" 2}", "test.tmj"),
                    Contains("test.tmj:3: this is not JSON"));
  CHECK_THROWS_WITH(read_text(R"({"type": "tileset"})", "test.tmj"), Contains("not a Tiled map"));
  CHECK_THROWS_WITH(read_text(R"({"layers": [3]})", "test.tmj"), Contains("must be a JSON object"));
  CHECK_THROWS_WITH(read_text(std::string(100'000, '['), "test.tmj"), Contains("nests over"));
}

TEST_CASE("A map past the limits is refused with its cause") {
  CHECK_THROWS_WITH(read_text(map_with("<data encoding='csv'>1</data>", 257)),
                    Contains("test.tmx:1") && Contains("256 × 256"));
  CHECK_THROWS_WITH(read_text(map_with(zlib_layer(std::string(8 << 20, '\0')))),
                    Contains("test.tmx:3") && Contains("unpacks to more"));
  CHECK_THROWS_WITH(read_text(map_with("<data encoding='csv'>1,2,3</data>")),
                    Contains("3 tiles, not 4"));
  CHECK_THROWS_WITH(read_text(replaced(map_with(""), "orthogonal", "isometric")),
                    Contains("orthogonal"));
}

TEST_CASE("Maps that Tiled itself saved are read") {
  const auto folder = source_folder / "../shared/tiled";
  if (!std::filesystem::exists(folder)) {
    WARN("Skipped: there is no " << folder);
    return;
  }
  const auto read = [&](const std::string& name) {
    return read_text(read_file(folder / ("tiled_" + name + ".tmx")));
  };
  const auto tiles = read("csv").tile_layers.at(0).tiles.values();
  REQUIRE(tiles.size() == 10'000);
  CHECK(TileNumbers{tiles[0], tiles[100], tiles[200]} == TileNumbers{35, 17, 0});
  for (const char* name :
       {"base64", "base64_zlib", "base64_gzip", "base64_zstandard", "base64_external"}) {
    CHECK(read(name).tile_layers.at(0).tiles.values() == tiles);
  }
  CHECK(read("flipped").tile_layers.at(0).tiles.values() == TileNumbers{3, 3, 3, 3});
  CHECK(read("group_layers").tile_layers.size() == 3);
  const tiled::Layers infinite = read("base64_zlib_infinite");
  CHECK(infinite.origin.x < 0);
  CHECK(infinite.tile_layers.at(0).tiles.size() == infinite.width * infinite.height);
}

}  // namespace
}  // namespace othismos
