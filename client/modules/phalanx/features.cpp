#include "client/modules/phalanx/features.h"

#include <fmt/core.h>

#include "client/modules/phalanx/lanes.h"
#include "client/modules/phalanx/shields.h"

namespace othismos {
namespace {

const Lore::Entry& feature_in(const LineUp& lines, const Lore& lore, int file) {
  return lore.entry(wire::Glossary::FEATURE, lines.view.lane(file).feature());
}

bool is_held_by_them(const LineUp& lines, int file) {
  return lines.view.lane(file).has_holder() && lines.view.lane(file).holder() != lines.side;
}

}  // namespace

std::string feature_name(const LineUp& lines, const Lore& lore, int file) {
  const std::string& name = feature_in(lines, lore, file).name();
  return name.empty() ? lines.view.lane(file).feature() : name;
}

std::string feature_effect(const LineUp& lines, const Lore& lore, int file) {
  const Lore::Entry& entry = feature_in(lines, lore, file);
  const wire::Lane& lane = lines.view.lane(file);
  std::string words = entry.text();
  if (!entry.figures().empty()) words += fmt::format(" {}.", entry.figures());
  if (lane.has_holder())
    words += lane.holder() == lines.side ? " Our side holds it." : " Their side holds it.";
  return words;
}

void paint_feature(const PhalanxStage& stage, int file, const Daylight& light) {
  const wire::Lane& lane = stage.lines.view.lane(file);
  if (lane.feature().empty()) return;
  const float depth = stage.camera.lane_depth();
  const float top = lane_edge(stage, file);
  const std::string& art = feature_in(stage.lines, stage.lore, file).art();
  if (!stage.lore.files().has(art))
    return stage.canvas.fill({stage.box.x, top, stage.box.width, depth}, palette::dusk.faded(0.3F));
  // Whole units, so that no crack shows between two of them.
  const float width = std::max(40.F, std::round(4 * depth));
  const float middle = std::round(stage.camera.ground({0, stage.lines.seam(file).y}).x);
  const Box first(middle - width * std::ceil((middle - stage.box.x) / width), top - depth / 3,
                  width + 1, depth * 4 / 3);
  const bool mirrored = is_held_by_them(stage.lines, file);
  for (int tile = 0; first.across(tile, -1).x < stage.box.right(); ++tile)
    stage.canvas.draw(art, first.across(tile, -1), {.tint = light.tint, .mirrored = mirrored});
}

void paint_feature_sample(const PhalanxStage& stage, int file, Box box) {
  if (stage.lines.view.lane(file).feature().empty()) return;
  const std::string& art = feature_in(stage.lines, stage.lore, file).art();
  const Box ground = box.part(0, box.height / 4, box.width, box.height * 3 / 4);
  stage.canvas.fill(ground.inset(-stage.length(2)), palette::glaze);
  if (!stage.lore.files().has(art)) return stage.canvas.fill(ground, palette::dusk);
  stage.canvas.draw(art, box, {.mirrored = is_held_by_them(stage.lines, file)});
}

Point feature_sign(const LineUp& lines, int file) {
  const auto& files = lines.wall(false).order().files();
  float rear = 2.4F;
  for (int nearer = file; nearer < std::min(file + 3, files.size()); ++nearer) {
    rear = std::max(
        rear, lines.place(false, nearer, files[nearer].men_size()).x - ratio(nearer - file, 2));
  }
  return {rear + 1.2F, lines.seam(file).y};
}

void paint_feature_signs(const PhalanxStage& stage, std::optional<int> lit_file) {
  for (int file = 0; file < stage.lines.files(); ++file) {
    const std::string name = feature_name(stage.lines, stage.lore, file);
    if (name.empty()) continue;
    const Colour ink = file == lit_file ? palette::gold : palette::cream;
    const Type type = stage.fitted(
        name, {stage.canvas.theme.size(TextSize::small), ink, Align::centre}, stage.length(190));
    const Point size = stage.canvas.measure(name, type) + Point(type.size, 2);
    Point at = stage.camera.ground(feature_sign(stage.lines, file));
    at.x = std::min(at.x, stage.box.right() - size.x / 2 - 4);
    paint_plate(stage.canvas, {at.x - size.x / 2, at.y - size.y / 2, size.x, size.y},
                Livery::theirs, palette::glaze, file == lit_file ? ink : palette::dust);
    stage.canvas.text(name, at, type);
  }
}

}  // namespace othismos
