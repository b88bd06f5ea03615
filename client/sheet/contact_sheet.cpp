#include "client/sheet/contact_sheet.h"

#include <fmt/format.h>

#include "client/figures/figure_painting.h"
#include "client/figures/figure_set.h"
#include "client/sheet/cairo_canvas.h"
#include "shared/staging/wardrobe.h"

namespace othismos {
namespace {

constexpr Colour sheet_ground{0xDB9A5B};
constexpr float caption_height = 18;

// The game passes over what is faulty, but whoever draws it must be told.
Costume checked_costume(const std::string& names, const ArtFiles& files) {
  Costume costume;
  Faults faults;
  for (const std::string& name : split(names, "+")) {
    if (!files.has(name)) throw std::runtime_error(fmt::format("There is no drawing {}.", name));
    (name.starts_with(wardrobe::blazons) ? costume.blazon : costume.drawings.emplace_back()) = name;
    const auto rig = read_rig(files[name], name);
    if (!rig || rig->motion.empty()) continue;
    const std::string clips = "clips/" + rig->motion + ".toml";
    read_motion(files[clips], clips, faults);
  }
  if (faults.count() > 0)
    throw std::runtime_error(fmt::to_string(fmt::join(faults.remarks(), "\n")));
  return costume;
}

// Some clips of one figure, after its bust.
struct SheetRow {
  std::string caption;
  std::shared_ptr<const Figure> figure;
  std::vector<std::string> clips;
};

// It has room for a lunge, a raised weapon and a fall.
Point cell_for(const Figure& figure, float stature) {
  const float height = std::max(-figure.view.y * 1.1F, 120.F) + 30;
  return Point(std::max(figure.view.width, height), height) * (stature / mans_height);
}

// The last frame shows how a clip ends, and a lone one its moment of contact.
float share_of_frame(const Clip& clip, int frame, int frames) {
  if (clip.loop) return ratio(frame, frames);
  if (frames == 1) return clip.contact;
  return frames == 2 && frame == 0 ? clip.contact : ratio(frame + 1, frames);
}

void paint_row(Canvas& canvas, const SheetOrder& order, const SheetRow& row, Box cell) {
  const Ink ink = order.red ? Ink::red : Ink::black;
  const Box bust = Box::around(cell.centre(), std::min(cell.height, order.stature) * 0.7F);
  canvas.fill(bust, order.red ? palette::glaze : palette::cream);
  paint_bust(canvas, *row.figure, ink, bust, BustShape::square);
  canvas.text(row.caption, cell.at(4, -caption_height / 2), {14, palette::glaze});
  const float soles = cell.height - 25 * order.stature / mans_height;
  for (const std::string& name : row.clips) {
    const Clip& clip = row.figure->clip(name);
    canvas.text(name, cell.across(1).at(cell.width / 2, cell.height - 6), {14, palette::wine});
    for (int frame = 0; frame < order.frames; ++frame) {
      cell = cell.across(1);
      canvas.fill(cell.part(4, soles, cell.width - 8, 1), palette::umber.faded(0.5F));
      paint_figure(canvas, *row.figure, {&clip, share_of_frame(clip, frame, order.frames)},
                   {.feet = cell.at(cell.width / 2, soles), .stature = order.stature, .ink = ink});
    }
  }
}

}  // namespace

void save_contact_sheet(const SheetOrder& order, const ArtFiles& files, const std::string& file) {
  FigureSet figures(files);
  std::vector<SheetRow> rows;
  for (const std::string& names : order.figures) {
    const auto figure = figures.figure(checked_costume(names, files));
    if (order.figures.size() > 1) {
      rows.push_back({names, figure, order.clips});
    } else {
      for (const std::string& clip : order.clips) rows.push_back({"", figure, {clip}});
    }
  }
  Point size;
  for (const SheetRow& row : rows) {
    const Point cell = cell_for(*row.figure, order.stature);
    const auto cells = static_cast<float>(1 + row.clips.size() * order.frames);
    size = {std::max(size.x, cell.x * cells), size.y + cell.y + caption_height};
  }
  Typesetter typesetter;
  typesetter.begin_frame(1);
  CairoCanvas canvas(typesetter, files, size);
  canvas.fill({0, 0, size.x, size.y}, sheet_ground);
  float top = 0;
  for (const SheetRow& row : rows) {
    const Point cell = cell_for(*row.figure, order.stature);
    paint_row(canvas, order, row, {0, top + caption_height, cell.x, cell.y});
    top += cell.y + caption_height;
  }
  canvas.save(file);
}

}  // namespace othismos
