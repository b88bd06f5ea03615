#include "client/modules/phalanx/picking.h"

#include "client/modules/phalanx/features.h"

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

// The file whose gauge is there or, off the men, whose feature is.
std::optional<int> file_under(const PhalanxModel& model, const FieldCamera& camera, Point at,
                              bool on_man) {
  const LineUp lines = model.lines();
  if (model.turn.shoving() || (model.arrangement && model.arrangement->lifted()))
    return std::nullopt;
  const std::vector<int> files = lines.gauged_files();
  for (const int file : files) {
    const bool shown = !model.arrangement || !lines.view.lane(file).feature().empty();
    if (shown && gauge_on_screen(camera, lines.seam(file)).holds(at)) return file;
  }
  for (const int file : files) {
    const bool in_lane =
        2 * std::abs(camera.ground(lines.seam(file)).y - at.y) < camera.lane_depth();
    if (!on_man && in_lane && !lines.view.lane(file).feature().empty()) return file;
  }
  return std::nullopt;
}

std::string slot_name(const Arrangement::Slot& slot) {
  if (slot.list >= 0) return fmt::format("place:{}:{}", slot.list, slot.index);
  return fmt::format("{}:{}", slot.list == Arrangement::queue ? "queue" : "reserve", slot.index);
}

}  // namespace

Box tag_on_screen(const FieldCamera& camera, const DeedTag& tag) {
  const Point size = Point(tag.shove ? 140 : 76, tag.shove ? 34 : 31) * camera.length(1);
  // A man's keeps clear of the middle of his shield, where a click means him.
  const Point middle = tag.shove
                           ? camera.to_screen(tag.aim) + Point(0, camera.length(14))
                           : camera.shield(tag.aim, !tag.hostile()) - Point(0, camera.length(27));
  return {middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

Box gauge_on_screen(const FieldCamera& camera, Point seam) {
  return Box(camera.length(-68), camera.length(-36), camera.length(136), camera.length(66))
      .moved(camera.to_screen(seam));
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
  if (const auto file = file_under(model, camera, at, place.has_value())) return lines.seam(*file);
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
    spots.push_back({fmt::format("file:{}", file), gauge_on_screen(camera, lines.seam(file))});
    if (lines.view.lane(file).feature().empty()) continue;
    spots.push_back({fmt::format("feature:{}", file),
                     Box::around(camera.ground(feature_sign(lines, file)), camera.length(30))});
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
