#include "client/modules/dungeon/dungeon_board.h"

#include <fmt/core.h>

#include "client/modules/common/walking.h"
#include "client/modules/dungeon/gloom.h"
#include "client/modules/ground/ground.h"

namespace othismos {
namespace {

using Thing = wire::Delve::Thing;

Stance stance_of(const Board& board, const Thing& thing, Point leader) {
  Stance stance{.feet = board.centre(thing.cell()), .stature = board.stature()};
  if (is_foe(thing)) {
    stance.ink = Ink::red;
    stance.leftward = board.at(leader).x < stance.feet.x;
  } else {
    stance.outline = palette::glaze;
  }
  if (thing.done() && thing.kind() == Thing::CHEST) stance.tint = {0x9A8C80};
  return stance;
}

void paint_thing(Canvas& canvas, const DungeonBoard& floor, const Board& board,
                 const Thing& thing) {
  const FigurePointer figure = figure_of(thing.art(), floor.lore);
  Stance stance = stance_of(board, thing, floor.model.leader());
  if (floor.model.pointed == thing.cell()) stance.outline = palette::gold;
  paint_figure(canvas, *figure,
               looping(figure->clip("idle"), floor.time + 9 * scatter(thing.cell(), 1)), stance);
}

// As far as the leader has come, with some slack in it.
void paint_thread(Canvas& canvas, const DungeonBoard& floor, const Board& board) {
  std::vector<Point> knots;
  for (const int cell : floor.delve.thread()) {
    if (floor.model.light(cell) < 0.5F) break;
    knots.push_back(board.centre(cell) +
                    Point(scatter(cell, 2) - 0.5F, scatter(cell, 3) - 0.5F) * (0.3F * board.tile));
    if (floor.model.walking() &&
        (board.place(cell) + Point(0.5F, 0.5F) - floor.model.leader()).length() < 1)
      break;
  }
  constexpr int pieces = 5;
  for (std::size_t knot = 1; knot + 1 < knots.size(); ++knot) {
    const Point from = knot == 1 ? knots[0] : between(knots[knot - 1], knots[knot], 0.5F);
    const Point to =
        knot + 2 == knots.size() ? knots.back() : between(knots[knot], knots[knot + 1], 0.5F);
    const auto along = [&](int piece) {
      const float share = ratio(piece, pieces);
      return between(between(from, knots[knot], share), between(knots[knot], to, share), share);
    };
    for (int piece = 0; piece < pieces; ++piece)
      canvas.line(along(piece), along(piece + 1), {0xD8392F}, board.tile / 28);
  }
}

void paint_company(Canvas& canvas, const DungeonBoard& floor, const Board& board) {
  const Procession& file = floor.model.file();
  std::vector<std::pair<Marcher, int>> marchers;
  marchers.reserve(floor.heroes.size());
  for (int place = 0; place < std::ssize(floor.heroes); ++place)
    marchers.emplace_back(file.marcher(place, board.columns), place);
  std::ranges::stable_sort(marchers, {},
                           [](const auto& one) { return std::pair(one.first.at.y, -one.second); });
  for (const auto& [marcher, place] : marchers) {
    const Figure& figure = *floor.heroes[place];
    const Point feet = board.at(marcher.at);
    const float offset = scatter(place, 1);
    if (place == 0)
      canvas.draw("disc", Box(-0.37F * board.tile, -0.185F * board.tile, 0.74F * board.tile,
                              0.37F * board.tile)
                              .moved(feet));
    paint_figure(canvas, figure,
                 floor.model.walking()
                     ? Posture{&figure.clip("walk"), file.walked() / tiles_a_stride + offset}
                     : looping(figure.clip("idle"), floor.time + 9 * offset),
                 {.feet = feet,
                  .stature = board.stature() * (place == 0 ? 1 : 0.92F),
                  .leftward = marcher.leftward});
  }
}

}  // namespace

Board DungeonBoard::placed(Box stage) const {
  constexpr float least_tile = 48;
  Board board = Board::fitted(delve.ground(), stage);
  board.tile = std::floor(std::max(least_tile, std::min(stage.height / 11, stage.width / 15)));
  const Point origin = stage.centre() - Point(model.focus().x * board.tile,
                                              (model.focus().y - 0.3F) * board.depth());
  board.origin = {std::round(origin.x), std::round(origin.y)};
  return board;
}

std::vector<Spot> DungeonBoard::spots(Box stage) const {
  const Board board = placed(stage);
  std::vector<Spot> all;
  all.reserve(delve.walks_size());
  for (const int cell : delve.walks())
    all.push_back({fmt::format("cell:{}", cell), board.box(cell)});
  return all;
}

std::optional<int> DungeonBoard::cell_at(Box stage, Point point) const {
  const Board board = placed(stage);
  for (const Thing& thing : delve.things()) {
    const Box tile = board.box(thing.cell());
    if (!thing.done() &&
        tile.part(0, -tile.height / 2, tile.width, 1.5F * tile.height).holds(point))
      return thing.cell();
  }
  return board.cell_at(point);
}

void DungeonBoard::paint(Canvas& canvas, Box stage) const {
  const Board board = placed(stage);
  const Canvas::Clip clip(canvas, stage);
  const Landscape land{board, delve.ground(), lore, time};
  paint_land(canvas, land);
  paint_uprights(canvas, land, {});
  for (const Thing& thing : delve.things()) {
    if (!is_foe(thing)) paint_thing(canvas, *this, board, thing);
  }
  paint_gloom(canvas, board, model, delve.torch() > 0, time);
  paint_thread(canvas, *this, board);
  if (const auto walk = model.pointed ? walk_to(delve, *model.pointed) : std::nullopt)
    paint_region(canvas, board, {walk->cell()}, palette::cream.faded(0.3F), palette::gold);
  for (const Thing& thing : delve.things()) {
    if (is_foe(thing) && model.light(thing.cell()) > 1.5F) paint_thing(canvas, *this, board, thing);
  }
  paint_company(canvas, *this, board);
  if (!model.walking())
    canvas.text(delve.omen(), board.at(model.leader() + Point(0, -3.4F)),
                {canvas.theme.size(TextSize::body), palette::gold, Align::centre, true});
}

}  // namespace othismos
