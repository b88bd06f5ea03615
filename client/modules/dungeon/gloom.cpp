#include "client/modules/dungeon/gloom.h"

#include <set>

namespace othismos {
namespace {

constexpr Colour unseen_colour{0x0C0908};
constexpr Colour remembered_colour{0x0F2229, 0.82F};
constexpr Colour torchlit_colour{0xFFC060, 0.1F};
constexpr Colour half_lit_colour{0x2A0E08, 0.5F};

}  // namespace

void paint_gloom(Canvas& canvas, const Board& board, const DungeonModel& model, bool torch,
                 float time) {
  const float reach =
      (torch ? 5.F : 2.5F) + 0.12F * std::sin(7 * time) + 0.08F * std::sin(11.3F * time);
  const auto light_at = [&](int x, int y) {
    return x < 0 || y < 0 || x >= board.columns ? 0 : model.light(y * board.columns + x);
  };
  // At each half tile: a tile's own light at its middle, and its neighbours' mixed in at its edges.
  const auto colour_at = [&](int x, int y) {
    float seen = 0;
    float lit = 0;
    for (int corner = 0; corner < 4; ++corner) {
      const float light = light_at((x + 1 + corner % 2) / 2 - 1, (y + 1 + corner / 2) / 2 - 1);
      seen += std::min(light, 1.F) / 4;
      lit += std::max(light - 1, 0.F) / 4;
    }
    const float distance = (Point(x, y) * 0.5F - model.leader()).length();
    const Colour glow = mixed(torchlit_colour, half_lit_colour, eased(distance / reach));
    return mixed(unseen_colour, mixed(remembered_colour, glow, ratio(lit, seen)), seen * seen);
  };
  const Canvas::Clip clip(canvas, board.window);
  const Box floor = board.extent();
  const Box all = board.window;
  for (const Box beyond : {Box(all.x, all.y, all.width, floor.y - all.y),
                           Box(all.x, floor.bottom(), all.width, all.bottom() - floor.bottom()),
                           Box(all.x, all.y, floor.x - all.x, all.height),
                           Box(floor.right(), all.y, all.right() - floor.right(), all.height)})
    canvas.fill(beyond, unseen_colour);
  for (int y = 0; y < 2 * board.rows; ++y) {
    for (int x = 0; x < 2 * board.columns; ++x) {
      const Box half =
          Box(0, 0, board.tile / 2, board.depth() / 2).moved(board.at(Point(x, y) * 0.5F));
      if (half.within(all).width <= 0 || half.within(all).height <= 0) continue;
      canvas.shade(half, {colour_at(x, y), colour_at(x + 1, y), colour_at(x + 1, y + 1),
                          colour_at(x, y + 1)});
    }
  }
}

void paint_floor_plan(Canvas& canvas, Box box, const wire::Delve& delve) {
  const int columns = std::max(1, delve.ground().width());
  const float side = std::min(box.width / ratio(columns, 1),
                              box.height / ratio(std::max(1, delve.ground().height()), 1));
  const Box first(box.centre().x - side * ratio(columns, 2), box.y, side, side);
  const auto square = [&](int cell) { return first.across(cell % columns).down(cell / columns); };
  canvas.fill(box, palette::glaze);
  const std::set lit(delve.lit().begin(), delve.lit().end());
  for (const int cell : delve.walks())
    canvas.fill(square(cell), lit.contains(cell) ? palette::clay : palette::sea);
  for (const wire::Delve::Thing& thing : delve.things()) {
    const bool foe = is_foe(thing);
    if (!thing.done() && thing.kind() != wire::Delve::Thing::FIRE)
      canvas.fill(square(thing.cell()), foe ? palette::ember : palette::gold);
  }
  canvas.draw("dot", square(delve.cell()).inset(-side / 3), {palette::cream});
}

}  // namespace othismos
