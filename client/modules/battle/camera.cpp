#include "client/modules/battle/camera.h"

namespace othismos {
namespace {

constexpr std::array zoom_factors{1.F, 1.3F, 1.7F, 2.2F};
constexpr float least_tile = 32;
constexpr float tiles_a_second = 8;

Point in_tiles(const Board& board, Point point) {
  return (point - board.origin) * (1 / board.tile);
}

}  // namespace

Board BattleCamera::board(const wire::Ground& ground, Box stage) const {
  const float fit = std::min(ratio(stage.width, std::max(1, ground.width())),
                             ratio(stage.height, std::max(1, ground.height())));
  const float tile = std::floor(std::max(fit, least_tile) * zoom_factors.at(zoom_));
  return Board::fitted(ground, stage, tile, focus_);
}

bool BattleCamera::can_zoom(int way) const {
  return zoom_ + way >= 0 && std::cmp_less(zoom_ + way, zoom_factors.size());
}

void BattleCamera::zoom(int way) {
  if (can_zoom(way)) zoom_ += way;
}

void BattleCamera::zoom_at(int way, const wire::Ground& ground, Box stage, Point point) {
  const Point held = in_tiles(board(ground, stage), point);
  zoom(way);
  focus_ = held + (stage.centre() - point) * (1 / board(ground, stage).tile);
}

void BattleCamera::follow(const Board& shown, int cell, float seconds, bool still) {
  const Point middle = in_tiles(shown, shown.window.centre());
  const Point wanted = shown.place(cell) + Point(0.5F, 0.5F);
  // Within this of the middle it may wander, so that the board does not move at every step.
  const Point slack = shown.window.size() * (0.2F / shown.tile);
  const Point goal(std::clamp(middle.x, wanted.x - slack.x, wanted.x + slack.x),
                   std::clamp(middle.y, wanted.y - slack.y, wanted.y + slack.y));
  focus_ = between(focus_, goal, still ? 1 : std::min(1.F, 8 * seconds));
}

bool BattleCamera::pan(const Board& shown, Point point, float seconds, bool still) {
  const Box inner = shown.window.inset(least_tile * 0.75F);
  const Point way((point.x >= inner.right() ? 1 : 0) - (point.x < inner.x ? 1 : 0),
                  (point.y >= inner.bottom() ? 1 : 0) - (point.y < inner.y ? 1 : 0));
  if (way == Point()) return false;
  panned_seconds_ += seconds;
  if (still && panned_seconds_ < 2 / tiles_a_second) return true;
  const float tiles = tiles_a_second * std::exchange(panned_seconds_, 0.F);
  focus_ = in_tiles(shown, shown.window.centre()) + way * (still ? 2 : tiles);
  return true;
}

}  // namespace othismos
