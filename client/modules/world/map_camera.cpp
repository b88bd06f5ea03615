#include "client/modules/world/map_camera.h"

namespace othismos {
namespace {

constexpr float zoom_step = 1.35F;
constexpr float greatest_map_scale = 3.5F;

float scale_at(const MapCamera::Frame& frame, int level) {
  const float across = std::max(frame.stage.width, 1.F) / world_shape.x;
  const float down = std::max(frame.stage.height, 1.F) / world_shape.y;
  const float whole = std::min(across, down);
  const float cover = std::max(across, down);
  // A sight of the whole map is worth a narrow border, but not names with no room between them.
  const float legible = 0.8F * frame.text_scale;
  const float usual = whole >= std::max(0.8F * cover, legible) ? whole : std::max(cover, legible);
  const float scale = usual * std::pow(zoom_step, static_cast<float>(level));
  return std::clamp(scale, whole, std::max(usual, greatest_map_scale));
}

// The stage shows nothing beyond the map's edge, unless the map is too small, and then is centred.
Point held_on_map(Point centre, Box stage, float scale) {
  const auto held = [&](float at, float seen, float whole) {
    const float half = std::min(seen / scale, whole) / 2;
    return std::clamp(at, half, whole - half);
  };
  return {held(centre.x, stage.width, world_shape.x), held(centre.y, stage.height, world_shape.y)};
}

}  // namespace

MapProjection MapCamera::project(const Frame& frame) const {
  const float scale = scale_at(frame, level_);
  const Point corner = frame.stage.centre() - held_on_map(centre_, frame.stage, scale) * scale;
  return {frame.stage, {corner.x, corner.y, world_shape.x * scale, world_shape.y * scale}};
}

bool MapCamera::can_zoom(const Frame& frame, int by) const {
  // A window of another size may have left the level beyond either end.
  constexpr int far = 20;
  return scale_at(frame, level_ + by * far) != scale_at(frame, level_);
}

void MapCamera::zoom(const Frame& frame, int by, Point about) {
  if (!can_zoom(frame, by)) return;
  const Point offset = project(frame).to_screen(about) - frame.stage.centre();
  const float before = scale_at(frame, level_);
  while (scale_at(frame, level_) == before) level_ += by;
  centre_on(about - offset * (1 / scale_at(frame, level_)));
}

void MapCamera::drag(const Frame& frame, Point by) {
  centre_on(project(frame).to_map(frame.stage.centre() - by));
}

void MapCamera::reveal(const Frame& frame, Point on_map) {
  const float scale = scale_at(frame, level_);
  const Point leeway = frame.stage.size() * (0.2F / scale);
  centre_ = held_on_map(centre_, frame.stage, scale);
  const Point wanted(std::clamp(goal_.x, on_map.x - leeway.x, on_map.x + leeway.x),
                     std::clamp(goal_.y, on_map.y - leeway.y, on_map.y + leeway.y));
  goal_ = held_on_map(wanted, frame.stage, scale);
}

}  // namespace othismos
