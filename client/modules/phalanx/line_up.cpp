#include "client/modules/phalanx/line_up.h"

namespace othismos {
namespace {

// From the middle to just behind the back of a square.
constexpr float square_depth = 4.3F;
// Crests and spears stand out of their cells.
constexpr float headroom = 0.2F;

}  // namespace

Box ReserveBench::box() const {
  const float height = part(false).height + part(true).height;
  return {-square_depth - ratio(columns(), 1), -height / 2, columns(), height};
}

Box ReserveBench::part(bool reserve) const {
  const auto height_for = [&](int men) {
    const int rows = (men + columns() - 1) / columns();
    return men == 0 ? 0 : label_height + headroom + ratio(rows, 1);
  };
  const float upper = height_for(queued);
  const float lower = height_for(reserved);
  return {-square_depth - ratio(columns(), 1), (reserve ? upper - lower : -upper - lower) / 2,
          columns(), reserve ? lower : upper};
}

Point ReserveBench::place(bool reserve, int index) const {
  const int line = index / columns();
  return part(reserve).at(columns() - 1 - index % columns(), line) +
         Point(0.5F, 0.5F + label_height + headroom / 2);
}

int LineUp::files() const {
  // The server's word sizes lists and loops.
  constexpr int widest = 16;
  return std::clamp(view.pitch.files(), 0, widest);
}

Point LineUp::seam(int file) const {
  return {side == 0 ? view.shift(file) : -view.shift(file), ratio(2 * file + 1 - files(), 2)};
}

Point LineUp::place(bool of_ours, int file, int rank) const {
  return seam(file) + Point(ratio(2 * rank + 1, of_ours ? -2 : 2), 0);
}

Footholds LineUp::footholds(const std::optional<ReserveBench>& bench) const {
  Footholds all;
  for (const bool of_ours : {true, false}) {
    const wire::BattleOrder& order = wall(of_ours).order();
    for (int file = 0; file < order.files_size(); ++file) {
      for (int rank = 0; const int man : order.files(file).men())
        all[man] = place(of_ours, file, rank++);
    }
  }
  if (!bench) return all;
  const wire::BattleOrder& order = wall(true).order();
  for (int index = 0; const int man : order.queue()) all[man] = bench->place(false, index++);
  for (int index = 0; const int man : order.reserve()) all[man] = bench->place(true, index++);
  return all;
}

Box LineUp::extent(const std::optional<ReserveBench>& bench) const {
  float left = bench ? bench->box().x - headroom : -square_depth;
  float right = square_depth;
  for (const auto& [man, at] : footholds()) {
    left = std::min(left, at.x - 0.8F);
    right = std::max(right, at.x + 0.8F);
  }
  const float height = std::max(ratio(files(), 1), bench ? bench->box().height : 1) + 2 * headroom;
  return {left, -height / 2, right - left, height};
}

std::optional<int> man_at(const Footholds& footholds, Point at) {
  for (const auto& [man, place] : footholds) {
    if (cell_around(place).holds(at)) return man;
  }
  return std::nullopt;
}

std::optional<int> nearest_towards(const std::vector<Point>& places, Point from, Point way) {
  std::optional<int> nearest;
  float least = 0;
  for (int index = 0; index < std::ssize(places); ++index) {
    const Point offset = places[index] - from;
    const float ahead = offset.x * way.x + offset.y * way.y;
    // What is straight ahead beats what is as near but off to one side.
    const float detour = 3 * offset.length() - 2 * ahead;
    if (ahead < 0.01F || (nearest && detour >= least)) continue;
    nearest = index;
    least = detour;
  }
  return nearest;
}

CellScale::CellScale(Box extent, Box screen) {
  // Width to spare opens the ranks, and the more where the men are small, as their tags need it.
  constexpr float roomy = 90;
  const float across = std::max(screen.width / extent.width, 1.F);
  const float down = std::clamp(screen.height / extent.height, 1.F, across);
  cell_ = {std::min(across, down * std::clamp(roomy / down, 1.1F, 1.7F)), down};
  origin_ = screen.centre() - Point(extent.centre().x * cell_.x, extent.centre().y * cell_.y);
}

Box CellScale::to_screen(Box box) const {
  const Point corner = to_screen(box.at(0, 0));
  return {corner.x, corner.y, box.width * cell_.x, box.height * cell_.y};
}

Point CellScale::to_cells(Point at) const {
  return {(at.x - origin_.x) / cell_.x, (at.y - origin_.y) / cell_.y};
}

}  // namespace othismos
