#include "client/modules/battle/camera.h"

#include "client/modules/match/floating_layout.h"

namespace othismos {
namespace {

constexpr std::array zoom_factors{1.F, 1.3F, 1.7F};
constexpr float least_opening_tile = 56;
constexpr float largest_opening_tile = 128;
// Of the step below the first, which only a map that has to scroll has.
constexpr float least_distant_tile = 28;

// In tiles: the map, and what rises over it of a man on its top row.
Box all_to_show(const wire::Ground& ground) {
  const Board unit{.tile = 1};
  const float head = unit.stature() / unit.depth() - 0.5F;
  return {0, -head, std::max(1, ground.width()), ratio(std::max(1, ground.height()), 1) + head};
}

float fitting_tile(const wire::Ground& ground, const CameraFrame& frame) {
  const Box all = all_to_show(ground);
  return std::floor(
      std::min(frame.clear.width / all.width, frame.clear.height / (all.height * tile_depth)));
}

float tile_at(int zoom, const wire::Ground& ground, const CameraFrame& frame) {
  const float fit = fitting_tile(ground, frame);
  const float opening = std::clamp(fit, least_opening_tile, largest_opening_tile);
  return zoom < 0 ? std::clamp(fit, least_distant_tile, opening)
                  : std::floor(opening * zoom_factors.at(zoom));
}

Point in_tiles(Point length, float tile) { return {length.x / tile, length.y / tile / tile_depth}; }

// The nearest focus at which the map's edges come no further into the clear part than they may.
Point within_limits(Point focus, float tile, const wire::Ground& ground, const CameraFrame& frame) {
  const Box all = all_to_show(ground);
  const Point half = in_tiles(frame.clear.size() * 0.5F - frame.slack, tile);
  const Point play(std::max(0.F, all.width / 2 - half.x), std::max(0.F, all.height / 2 - half.y));
  const Point middle = all.centre();
  return {std::clamp(focus.x, middle.x - play.x, middle.x + play.x),
          std::clamp(focus.y, middle.y - play.y, middle.y + play.y)};
}

// The nearest focus at which all of the box is in a view of that size, or else fills it.
Point showing(Box box, Point focus, Point view) {
  const auto along = [](float at, float one, float other) {
    return std::clamp(at, std::min(one, other), std::max(one, other));
  };
  return {along(focus.x, box.x + view.x / 2, box.right() - view.x / 2),
          along(focus.y, box.y + view.y / 2, box.bottom() - view.y / 2)};
}

}  // namespace

CameraFrame camera_frame(const View& view, Box stage, bool guided) {
  CameraFrame frame{stage, clear_part_of(view, stage), {}};
  const float sides = side_panels_reach(view);
  if (sides == 0) return frame;
  // The ribbon is not so tall as the title's panel, and a crest may reach up to it.
  const float under_ribbon = view.theme.length(1.2_em);
  frame.clear = frame.clear.part(0, -under_ribbon, frame.clear.width - (guided ? sides : 0),
                                 frame.clear.height + under_ribbon);
  frame.slack = {sides, view.theme.length(5_em)};
  return frame;
}

Board BattleCamera::board(const wire::Ground& ground, const CameraFrame& frame) const {
  Board board{frame.window, std::max(1, ground.width()), std::max(1, ground.height()),
              tile_at(zoom_, ground, frame)};
  const Point focus =
      within_limits(focus_.value_or(all_to_show(ground).centre()), board.tile, ground, frame);
  const Point origin = frame.clear.centre() - board.at(focus);
  board.origin = {std::round(origin.x), std::round(origin.y)};
  return board;
}

void BattleCamera::zoom(int way, const wire::Ground& ground, const CameraFrame& frame,
                        Point about) {
  const float fit = fitting_tile(ground, frame);
  const int step = std::clamp(zoom_ + way, fit < least_opening_tile ? -1 : 0,
                              static_cast<int>(zoom_factors.size()) - 1);
  const Point held = board(ground, frame).tiles_at(about);
  if (std::exchange(zoom_, step) == step) return;
  const float tile = tile_at(zoom_, ground, frame);
  focus_ = tile <= fit ? all_to_show(ground).centre()
                       : within_limits(held + in_tiles(frame.clear.centre() - about, tile), tile,
                                       ground, frame);
}

void BattleCamera::drag(Point by, const wire::Ground& ground, const CameraFrame& frame) {
  const float tile = tile_at(zoom_, ground, frame);
  const Point from =
      within_limits(focus_.value_or(all_to_show(ground).centre()), tile, ground, frame);
  focus_ = within_limits(from - in_tiles(by, tile), tile, ground, frame);
}

void BattleCamera::follow(const std::vector<int>& cells, const wire::Ground& ground,
                          const CameraFrame& frame, float seconds, bool still) {
  constexpr float tiles_around = 2.5F;
  constexpr float briskness = 7;
  if (cells.empty()) return;
  const Board shown = board(ground, frame);
  const Box all = all_to_show(ground);
  const Point view = in_tiles(frame.clear.size(), shown.tile);
  const Point from = within_limits(focus_.value_or(all.centre()), shown.tile, ground, frame);
  Point goal = shown.tile <= fitting_tile(ground, frame) ? all.centre() : from;
  for (const float margin : {tiles_around, 0.F}) {
    for (const int cell : cells) {
      const Box figure = Box(0, all.y, 1, 1 - all.y).moved(shown.place(cell));
      goal = showing(figure.inset(-margin).within(all), goal, view);
    }
  }
  if (frame.covered_left > 0) {
    const float covered = frame.covered_left / shown.tile;
    goal.x = std::min(goal.x, shown.place(cells.back()).x - covered + view.x / 2);
  }
  goal = within_limits(goal, shown.tile, ground, frame);
  const bool jumps = still || !focus_ || (goal - from).length() * shown.tile < 1;
  focus_ = jumps ? goal : between(from, goal, 1 - std::exp(-briskness * seconds));
}

bool BattleCamera::pan(Point point, const wire::Ground& ground, const CameraFrame& frame,
                       float seconds, bool still) {
  // A mouse on its way out of the window, or to a panel, is at the edge for less than this.
  constexpr float patience = 0.25F;
  constexpr float edge = 12;
  constexpr float units_a_second = 700;
  const Box inner = frame.window.inset(edge);
  const Point way((point.x >= inner.right() ? 1 : 0) - (point.x < inner.x ? 1 : 0),
                  (point.y >= inner.bottom() ? 1 : 0) - (point.y < inner.y ? 1 : 0));
  edge_seconds_ = way == Point() ? 0 : edge_seconds_ + seconds;
  if (edge_seconds_ < patience) return false;
  drag(way * -(units_a_second * (still ? std::exchange(edge_seconds_, 0.F) : seconds)), ground,
       frame);
  return true;
}

}  // namespace othismos
