#include "client/modules/town/town_camera.h"

namespace othismos {

Board town_in_view(const wire::Ground& ground, Box stage, Box clear, Point focus) {
  // Any smaller, and the people can't be made out.
  constexpr float least_tile = 48;
  // In tiles: the roofs of the first row, and the names under the last.
  constexpr float headroom = 1.6F;
  constexpr float margin = 0.4F;
  Board board = Board::fitted(ground, stage);
  board.tile = std::floor(std::max(least_tile, std::min(stage.height / 10, stage.width / 13)));
  const auto start = [](float from, float room, float length, float wanted) {
    return from + (length <= room ? (room - length) / 2
                                  : std::clamp(room / 2 - wanted, room - length, 0.F));
  };
  const Point before = Point(margin, headroom) * board.tile;
  const Point size = board.extent().size() + before + Point(margin, margin) * board.tile;
  const Point wanted = before + Point(focus.x * board.tile, focus.y * board.depth());
  // The panels are in the bottom corners, so higher up the town may take the whole width.
  const float low = std::clamp(4 * focus.y / static_cast<float>(board.rows) - 2.4F, 0.F, 1.F);
  clear.x = std::lerp(stage.x, clear.x, low);
  clear.width = std::lerp(stage.width, clear.width, low);
  board.origin = {std::round(before.x + start(clear.x, clear.width, size.x, wanted.x)),
                  std::round(before.y + start(clear.y, clear.height, size.y, wanted.y))};
  return board;
}

}  // namespace othismos
