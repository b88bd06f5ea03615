#include "client/modules/phalanx/field_camera.h"

namespace othismos {
namespace {

// In cells, for each file.
constexpr float slant = 0.5F;

// The rest are in a rig's units. Any closer, and men would hide one another's shields.
constexpr Point closest_cell(176, 106);
// Room to spare opens the ranks and the files up to this.
constexpr Point widest_cell(215, 150);
constexpr float over_shields = 122;
constexpr float under_shields = 128;
// The gauges of the files lie between the walls.
constexpr float half_gap = 108;

}  // namespace

Box field_extent(const LineUp& lines, const std::optional<ReserveBench>& bench) {
  constexpr float margin = 1.04F;
  const float last = ratio(std::max(0, lines.files() - 1), 2);
  // A square takes the middle four files, and two rows take them all.
  const float reach = std::max(3.5F + slant * std::min(last, 1.5F), 1.5F + slant * last);
  Point least(-reach, -last);
  Point most(bench ? 1.5F + slant * last : reach, last);
  const auto include = [&](Point at) {
    least = {std::min(least.x, at.x - slant * at.y), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x - slant * at.y), std::max(most.y, at.y)};
  };
  for (const auto& [man, at] : lines.footholds(bench)) include(at);
  return {least.x - margin, least.y, most.x - least.x + 2 * margin, most.y - least.y};
}

FieldCamera::FieldCamera(Box extent, Box screen) {
  constexpr float men = over_shields + under_shields;
  const Point needed(extent.width * closest_cell.x, extent.height * closest_cell.y + men);
  zoom_ = std::max(0.05F, std::min(ratio(screen.width, needed.x), ratio(screen.height, needed.y)));
  // The files take only a part of the height to spare, and leave the rest to the sky.
  const float spare = screen.height - length(needed.y);
  const float depth = length(closest_cell.y) + 0.6F * spare / std::max(1.F, extent.height);
  cell_ = {
      std::clamp(ratio(screen.width, extent.width), length(closest_cell.x), length(widest_cell.x)),
      std::clamp(depth, length(closest_cell.y), length(widest_cell.y))};
  const float unused = screen.height - extent.height * cell_.y - length(men);
  origin_ = {screen.centre().x - extent.centre().x * cell_.x,
             screen.y + 0.8F * unused + length(over_shields) - extent.y * cell_.y};
}

Point FieldCamera::to_screen(Point at) const {
  return origin_ + Point((at.x - slant * at.y) * cell_.x, at.y * cell_.y);
}

Point FieldCamera::to_cells(Point at) const {
  const float down = (at.y - origin_.y) / cell_.y;
  return {(at.x - origin_.x) / cell_.x + slant * down, down};
}

Point FieldCamera::ground(Point at) const {
  return to_screen(at) - Point(0, length(shield_from_feet.y) + 0.14F * cell_.y);
}

Point FieldCamera::feet(Point place, bool ours) const {
  return to_screen(place) - Point(ours ? half_gap : -half_gap, shield_from_feet.y) * zoom_;
}

Point FieldCamera::shield(Point place, bool ours) const {
  const Point held(ours ? shield_from_feet.x : -shield_from_feet.x, shield_from_feet.y);
  return feet(place, ours) + held * zoom_;
}

}  // namespace othismos
