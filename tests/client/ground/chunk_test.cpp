#include "client/modules/ground/chunk.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/art/rasteriser.h"
#include "tests/client/ground/drawn_map.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// The colours of a region that each terrain is painted in.
const std::map<char, std::set<std::string>> colours_of_sign{{'.', {"earth", "grass", "leaf"}},
                                                            {'=', {"road"}},
                                                            {'B', {"bridge"}},
                                                            {':', {"sand"}},
                                                            {'-', {"shallows"}},
                                                            {'~', {"water"}},
                                                            {',', {"cave"}},
                                                            {'_', {"paving"}},
                                                            {'V', {"chasm", "rock"}},
                                                            {'#', {"wall", "trim", "roof"}},
                                                            {'X', {"crag", "rock"}},
                                                            {'F', {"forest"}},
                                                            {'b', {"brush"}},
                                                            {'h', {"hill", "rock"}},
                                                            {'r', {"rubble"}},
                                                            {'v', {"vines"}},
                                                            {'"', {"reeds"}}};

// For each terrain, a region that is named by its sign, in which it is blue and all else is red.
Art telltale_regions() {
  std::set<std::string> all;
  for (const auto& [sign, own] : colours_of_sign) all.insert(own.begin(), own.end());
  Art art;
  for (const auto& [sign, own] : colours_of_sign) {
    std::string& text = art[fmt::format("regions/{}.toml", sign)] = "trees = ['oak']\n[colours]\n";
    for (const std::string& name : all)
      text += fmt::format("{} = '{}'\n", name, own.contains(name) ? "#0000FF" : "#FF0000");
  }
  return art;
}

// A chunk, with a pixel to each unit of its drawing.
class ChunkPixels {
 public:
  ChunkPixels(Rasteriser& rasteriser, const LandChunk& chunk, const LandPlan& plan)
      : view_(chunk.view()) {
    const RasterSize size{static_cast<unsigned>(view_.width), static_cast<unsigned>(view_.height)};
    rasteriser.begin(chunk.svg(plan), size, size);
    pixels_ = rasteriser.await(Rasteriser::Deadline::clock::now() + std::chrono::minutes(1))
                  .value()
                  .pixels;
    REQUIRE(pixels_.size() == size.bytes());
  }

  std::array<int, 4> at(Point point) const {
    const auto first =
        4 * static_cast<std::size_t>((point.y - view_.y) * view_.width + point.x - view_.x);
    return {pixels_[first], pixels_[first + 1], pixels_[first + 2], pixels_[first + 3]};
  }

 private:
  Box view_;
  std::vector<std::uint8_t> pixels_;
};

std::vector<std::string> square_of_signs(int side, const std::function<char(int, int)>& sign) {
  std::vector<std::string> rows(side);
  for (int at = 0; at < side * side; ++at) rows[at / side] += sign(at % side, at / side);
  return rows;
}

char seeded_sign(int first, int second, int third) {
  const float luck = scatter(first, second, third) * ratio(colours_of_sign.size(), 1);
  return std::next(colours_of_sign.begin(), static_cast<int>(luck))->first;
}

// Of the middle quarter of its width and of its depth.
float blue_share_of_tile(const ChunkPixels& pixels, int x, int y) {
  int blue = 0;
  for (int at = 0; at < 24 * 19; ++at) {
    const auto pixel = pixels.at({96 * x + 36 + at % 24, 76 * y + 29 + at / 24});
    blue += pixel[2] > pixel[0] ? 1 : 0;
  }
  return ratio(blue, 24 * 19);
}

// The inner 4 x 4 of a map of 6 x 6. Outlines, flowers and the like are of no terrain's colour.
void check_middles_of_tiles(const std::vector<std::string>& rows, int seed) {
  static const Lore lore = lore_with_art(telltale_regions());
  static Rasteriser rasteriser;
  INFO(fmt::format("seed {}\n{}", seed, fmt::join(rows, "\n")));
  std::map<char, std::vector<std::pair<int, int>>> tiles;
  for (int at = 0; at < 16; ++at)
    tiles[rows[1 + at / 4][1 + at % 4]].emplace_back(1 + at % 4, 1 + at / 4);
  for (const auto& [sign, places] : tiles) {
    wire::Ground ground = drawn_map(rows, {sign});
    ground.set_name(std::to_string(seed));
    const ChunkPixels pixels(rasteriser, {.left = 1, .top = 1}, LandPlan(ground, lore));
    for (const auto& [x, y] : places) {
      INFO(fmt::format("{} at {}, {}", sign, x, y));
      CHECK(blue_share_of_tile(pixels, x, y) > 0.66F);
    }
  }
}

}  // namespace

TEST_CASE("The middle of a tile shows its own terrain, alone or in a chequer with any other") {
  int seed = 0;
  for (const auto& one : colours_of_sign) {
    for (const auto& other : colours_of_sign) {
      if (one.first == other.first) continue;
      const auto sign = [&](int x, int y) {
        // A chequer on the left for one order of the pair, and a lone tile for both.
        const bool chequer = one.first < other.first && x + y < 5 && (x + y) % 2 == 0;
        return chequer || (x == 4 && y == 3) ? other.first : one.first;
      };
      check_middles_of_tiles(square_of_signs(6, sign), ++seed);
    }
  }
}

TEST_CASE("The middle of a tile shows its own terrain on seeded maps") {
  for (int seed = 0; seed < 40; ++seed) {
    const auto sign = [&](int x, int y) {
      return seeded_sign(seed, static_cast<int>(4 * scatter(x, y, seed)), 0);
    };
    check_middles_of_tiles(square_of_signs(6, sign), seed);
  }
}

TEST_CASE("Neighbouring chunks agree where they overlap") {
  const Lore lore = lore_with_art();
  Rasteriser rasteriser;
  for (int seed = 0; seed < 12; ++seed) {
    const auto sign = [&](int x, int y) { return seeded_sign(x / 2, (y + x % 2) / 2, seed); };
    const wire::Ground ground = drawn_map(square_of_signs(8, sign), "attica");
    const LandPlan plan(ground, lore);
    const ChunkPixels first(rasteriser, {.left = -1, .top = 1}, plan);
    const ChunkPixels east(rasteriser, {.left = 3, .top = 1}, plan);
    const ChunkPixels south(rasteriser, {.left = -1, .top = 5}, plan);
    int unlike = 0;
    const auto compare = [&](const ChunkPixels& other, Point at) {
      unlike += std::abs(first.at(at)[1] - other.at(at)[1]) > 12 || other.at(at)[3] < 255 ? 1 : 0;
    };
    for (int y = 76; y < 5 * 76; ++y) compare(east, {3 * 96, y});
    for (int x = -96; x < 3 * 96; ++x) compare(south, {x, 5 * 76});
    INFO("seed " << seed);
    CHECK(unlike <= 2);
  }
}

TEST_CASE("A changed tile has only the chunks near it baked again") {
  const Lore lore = lore_with_art();
  std::vector<std::string> rows(24, std::string(24, '.'));
  const wire::Ground before = drawn_map(rows, "attica");
  rows[11][11] = '~';
  const wire::Ground after = drawn_map(rows, "attica");
  for (int at = 0; at < 36; ++at) {
    const LandChunk chunk{.left = at % 6 * 4, .top = at / 6 * 4};
    // Tile 11 is within three of the chunks that begin at 8 and at 12.
    const bool near = (chunk.left == 8 || chunk.left == 12) && (chunk.top == 8 || chunk.top == 12);
    CHECK((chunk.key({before, lore}) != chunk.key({after, lore})) == near);
    if (!near) CHECK(chunk.svg({before, lore}) == chunk.svg({after, lore}));
  }
}

TEST_CASE("The land beyond the map is darker than the map") {
  const Lore lore = lore_with_art();
  Rasteriser rasteriser;
  const wire::Ground ground = drawn_map({"====", "====", "====", "===="}, "attica");
  const ChunkPixels pixels(rasteriser, {.left = -2, .top = 0}, {ground, lore});
  const auto light = [&](int x) {
    int sum = 0;
    for (int y = 76; y < 3 * 76; ++y) sum += pixels.at({x, y})[0] + pixels.at({x, y})[1];
    return sum;
  };
  CHECK(ratio(light(-24), light(8)) < 0.8F);
}

TEST_CASE("A maker's own floor shows through a hole in the land") {
  const Lore lore = lore_with_art({{"terrain/sand", "<svg/>"}});
  Rasteriser rasteriser;
  const wire::Ground ground = drawn_map({"....", ".:..", "....", "...."}, "attica");
  const ChunkPixels pixels(rasteriser, {}, {ground, lore});
  CHECK(pixels.at({96 + 48, 76 + 38})[3] == 0);
  CHECK(pixels.at({2 * 96 + 48, 76 + 38})[3] == 255);
}

}  // namespace othismos
