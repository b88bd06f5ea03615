#include "client/modules/match/tide_graph.h"

#include <fmt/format.h>

#include "client/modules/common/words.h"
#include "client/paint/unicode.h"

namespace othismos {
namespace {

// Between the middle line and a stretch of the curve that does not cross it.
void fill_to_the_middle(Canvas& canvas, Point from, Point to, float middle) {
  const Colour ink =
      (from.y + to.y) / 2 < middle ? palette::cream.faded(0.8F) : palette::terracotta;
  canvas.triangle(from, to, {to.x, middle}, ink);
  canvas.triangle(from, {to.x, middle}, {from.x, middle}, ink);
}

void paint_stretch(Canvas& canvas, Point from, Point to, float middle) {
  if ((from.y < middle) == (to.y < middle)) return fill_to_the_middle(canvas, from, to, middle);
  const Point crossing = between(from, to, (middle - from.y) / (to.y - from.y));
  fill_to_the_middle(canvas, from, crossing, middle);
  fill_to_the_middle(canvas, crossing, to, middle);
}

}  // namespace

void paint_tide(Canvas& canvas, Box box, const wire::Tide& tide, int ours, std::uint64_t first,
                std::uint64_t last) {
  const float middle = box.centre().y;
  canvas.fill(box, palette::panel);
  std::optional<Point> before;
  std::vector<Point> turns;
  for (const wire::Tide::Point& point : tide.points()) {
    if (point.sequence() < first || point.sequence() > last) continue;
    const float chance = std::clamp(ratio(point.chance(), 1000), 0.F, 1.F);
    const Point here = box.at(box.width * ratio(point.sequence() - first, last - first),
                              box.height * (ours == 0 ? 1 - chance : chance));
    if (before) paint_stretch(canvas, *before, here, middle);
    if (point.turning()) turns.push_back(here);
    before = here;
  }
  if (before) paint_stretch(canvas, *before, {box.right(), before->y}, middle);
  canvas.fill(Box(box.x, middle - 0.5F, box.width, 1), palette::dust);
  for (const Point turn : turns) {
    const Box mark = Box::around(turn, box.height / 2.5F);
    canvas.draw("diamond", mark, {palette::glaze});
    canvas.draw("diamond", mark.inset(mark.width / 6), {palette::gold});
  }
}

std::string lead_in_words(const wire::Tide& tide, const wire::Table& table,
                          std::uint64_t sequence) {
  std::optional<int> percent;
  for (const wire::Tide::Point& point : tide.points()) {
    if (point.sequence() <= sequence) percent = (std::clamp(point.chance(), 0, 1000) + 5) / 10;
  }
  if (!percent) return "";
  if (*percent == 50) return "Even";
  return fmt::format("{}% {}", std::max(*percent, 100 - *percent),
                     isolated(side_name(table, *percent > 50 ? 0 : 1)));
}

std::optional<std::uint64_t> next_turning_point(const wire::Tide& tide, std::uint64_t after) {
  std::optional<std::uint64_t> earliest;
  for (const wire::Tide::Point& point : tide.points()) {
    if (!point.turning()) continue;
    if (point.sequence() > after) return point.sequence();
    earliest = earliest.value_or(point.sequence());
  }
  return earliest;
}

}  // namespace othismos
