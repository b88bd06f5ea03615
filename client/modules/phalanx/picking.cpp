#include "client/modules/phalanx/picking.h"

namespace othismos {
namespace {

// A place that can be pointed at, and where its shield is or would be.
struct ShieldPlace {
  Point place;
  Point shield;
  float forward = 1;
  bool manned = true;
};

Box shield_box(const FieldCamera& camera, Point middle) {
  return Box::around(middle, camera.length(2 * shield_radius));
}

Point held_shield(const FieldCamera& camera, const LineUp& lines, int man, Point place) {
  const bool ours = lines.ours(man);
  const Point lowered = lines.view.man(man).prone() ? Point(ours ? 10 : -10, 30) : Point();
  return camera.shield(place, ours) + lowered * camera.length(1);
}

std::vector<ShieldPlace> shield_places(const PhalanxModel& model, const FieldCamera& camera) {
  const LineUp lines = model.lines();
  std::vector<ShieldPlace> all;
  for (const auto& [man, place] : lines.footholds(model.bench()))
    all.push_back({place, held_shield(camera, lines, man, place), lines.ours(man) ? 1.F : -1.F});
  if (!model.arrangement) return all;
  for (const Arrangement::Slot& slot : model.arrangement->slots())
    all.push_back({slot.place, camera.shield(slot.place, true), 1, false});
  return all;
}

std::optional<Point> place_under(const PhalanxModel& model, const FieldCamera& camera, Point at) {
  const std::vector<ShieldPlace> places = shield_places(model, camera);
  const auto from_shield = [&](const ShieldPlace& one) {
    const Point offset = (at - one.shield) * (1 / camera.length(1));
    return Point(offset.x * one.forward, offset.y);
  };
  for (const ShieldPlace& one : places) {
    if (from_shield(one).length() <= shield_radius) return one.place;
  }
  // A shove is aimed at the seam, where heads would be in the way.
  if (model.turn.shoving()) return std::nullopt;
  for (const Box part : {Box(-34, 34, 68, 34), Box(-50, -116, 72, 80), Box(-70, -40, 100, 160)}) {
    for (const ShieldPlace& one : places) {
      if (one.manned && part.holds(from_shield(one))) return one.place;
    }
  }
  return std::nullopt;
}

std::string slot_name(const Arrangement::Slot& slot) {
  if (slot.list >= 0) return fmt::format("place:{}:{}", slot.list, slot.index);
  return fmt::format("{}:{}", slot.list == Arrangement::queue ? "queue" : "reserve", slot.index);
}

}  // namespace

Box tag_on_screen(const FieldCamera& camera, const DeedTag& tag) {
  const Point size = Point(tag.shove ? 140 : 76, 31) * camera.length(1);
  // It keeps clear of the middle of the shield, where a click means the man.
  const Point lift(0, camera.length(tag.box.centre().y > tag.aim.y ? 22 : -27));
  const Point middle =
      tag.shove ? camera.to_screen(tag.aim) : camera.shield(tag.aim, !tag.hostile()) + lift;
  return {middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

Box bandage_on_screen(const FieldCamera& camera, Point place) {
  return Box::around(camera.shield(place, true) + Point(-42, 20) * camera.length(1),
                     camera.length(42));
}

Point picked_cell(const PhalanxModel& model, const FieldCamera& camera, Point at) {
  const LineUp lines = model.lines();
  const std::optional<Point> place = place_under(model, camera, at);
  if (model.arrangement && model.arrangement->dragged_to()) {
    // He hangs from the mouse by his shield.
    const Point held = camera.to_cells(at + camera.to_screen({}) - camera.shield({}, true));
    return place && !cell_around(*place).holds(held) ? *place : held;
  }
  for (const DeedTag& tag :
       model.turn.committed() ? model.turn.tags(lines) : std::vector<DeedTag>()) {
    if (tag_on_screen(camera, tag).holds(at)) return tag.box.centre();
  }
  for (const auto& [man, foothold] :
       model.arrangement ? lines.footholds(model.bench()) : Footholds()) {
    if (model.arrangement->patients().contains(man) &&
        bandage_on_screen(camera, foothold).holds(at))
      return Arrangement::bandage_box(foothold).centre();
  }
  if (place) return *place;
  // Between the men, it is the middle line of a file, which is on no tag and no bandage.
  const Point cell = camera.to_cells(at);
  const float first = lines.seam(0).y;
  return {cell.x, first + std::round(cell.y - first)};
}

std::vector<Spot> phalanx_spots(const PhalanxModel& model, const FieldCamera& camera) {
  const LineUp lines = model.lines();
  std::vector<Spot> spots;
  for (const auto& [man, place] : lines.footholds(model.bench())) {
    spots.push_back(
        {fmt::format("man:{}", man), shield_box(camera, held_shield(camera, lines, man, place))});
    if (model.arrangement && model.arrangement->patients().contains(man))
      spots.push_back({fmt::format("bandage:{}", man), bandage_on_screen(camera, place)});
  }
  for (int file = 0; file < lines.files(); ++file) {
    spots.push_back(
        {fmt::format("file:{}", file), shield_box(camera, camera.to_screen(lines.seam(file)))});
  }
  if (model.turn.committed()) {
    for (const DeedTag& tag : model.turn.tags(lines))
      spots.push_back({"tag:" + tag.name, tag_on_screen(camera, tag)});
  }
  if (!model.arrangement) return spots;
  for (const Arrangement::Slot& slot : model.arrangement->slots())
    spots.push_back({slot_name(slot), shield_box(camera, camera.shield(slot.place, true))});
  return spots;
}

}  // namespace othismos
