// Pictures of the shipped maps, for a person to look at.

#include "client/sheet/cairo_canvas.h"
#include "shared/system/folders.h"
#include "tests/client/ground/drawn_map.h"
#include "tests/support/catch.h"

namespace othismos {

TEST_CASE("Pictures of every map", "[.]") {
  const std::filesystem::path folder = program_folder().parent_path() / "maps";
  create_directories(folder);
  const Lore lore = lore_with_art();
  Typesetter typesetter;
  for (const wire::MapView& map : lore.maps()) {
    const wire::Ground& ground = map.ground();
    // With a tile of the land beyond on each side.
    const Point size(64 * (ground.width() + 2), 64 * tile_depth * ratio(ground.height() + 2, 1));
    const Board board = Board::fitted(ground, {0, 0, size.x, size.y});
    CairoCanvas canvas(typesetter, lore.files(), size);
    paint_land(canvas, {board, ground, lore});
    paint_goals(canvas, board, ground);
    paint_uprights(canvas, {board, ground, lore}, {});
    const auto name = std::filesystem::path(map.id()).filename().replace_extension("png");
    CHECK_NOTHROW(canvas.save(folder / name));
  }
}

}  // namespace othismos
