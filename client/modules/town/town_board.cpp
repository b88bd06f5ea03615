#include "client/modules/town/town_board.h"

#include <fmt/core.h>

#include "client/modules/common/town_words.h"
#include "client/paint/ornament.h"

namespace othismos {
namespace {

// Any smaller, and the people can't be made out.
constexpr float least_town_tile = 44;

bool in_streets(const wire::Force& force, const wire::Stay& stay) {
  return force.has_cell() && force.spot().to() == stay.place();
}

void paint_fixture(Canvas& canvas, Box tile, const wire::Fixture& fixture) {
  if (fixture.kind() == wire::Fixture::FOE) {
    medallion(canvas, fixture.art(), Livery::theirs, tile, {.mirrored = true});
  } else {
    canvas.draw(fixture.art(), tile, {Colour{}.faded(fixture.emptied() ? 0.4F : 1)});
  }
}

void paint_signs(Canvas& canvas, const Board& board, const wire::Fixture& fixture, float time) {
  const Box tile = board.box(fixture.cell());
  const float side = board.tile;
  if (has_counter(fixture)) {
    const Type type{std::min(canvas.theme.size(TextSize::small), side * 0.36F), palette::cream,
                    Align::centre, true};
    const Point half = canvas.measure(kind_of(fixture), type) * 0.55F;
    const Box all = board.extent();
    const Point at(std::max(all.x + half.x, std::min(tile.centre().x, all.right() - half.x)),
                   std::min(tile.bottom(), all.bottom() - half.y));
    outlined(canvas, kind_of(fixture), at, type);
  }
  if (!fixture.news()) return;
  const Point mark = tile.at(side * 0.86F, side * (0.16F + 0.05F * std::sin(4 * time)));
  canvas.draw("dot", Box::around(mark, side * 0.5F), {palette::glaze});
  canvas.draw("dot", Box::around(mark, side * 0.43F), {palette::gold});
  canvas.text("!", mark, {side * 0.35F, palette::glaze, Align::centre, true});
}

void paint_companies(Canvas& canvas, const Board& board, const TownBoard& town) {
  std::map<int, int> crowds;
  for (const auto& [id, force] : town.world.forces) {
    if (!in_streets(force, town.stay)) continue;
    const Point aside = Point(0.17F, -0.1F) * board.tile;
    Point spot = board.centre(force.cell()) + aside * ratio(crowds[force.cell()]++, 1);
    bool leftward = false;
    if (const auto step = town.model.footstep(id)) {
      const Point from = board.centre(step->from);
      const Point to = board.centre(step->to);
      spot = between(from, to, step->share) - Point(0, board.tile / 12 * swell(step->share, 0, 1));
      leftward = to.x < from.x;
    }
    if (id == town.own) canvas.draw("ring", Box::around(spot, board.tile * 1.44F));
    medallion(canvas, force.art(), Livery::ours, Box::around(spot, board.tile * 0.97F),
              {.mirrored = leftward});
    if (id != town.own)
      pennant(canvas, spot - Point(0, board.tile / 2), seat_name(town.table, force.seat()),
              palette::sea);
  }
}

}  // namespace

int TownBoard::here() const {
  const wire::Force* force = entry_in(world.forces, stay.company());
  return force ? force->cell() : 0;
}

Board TownBoard::placed(Box stage) const {
  const Board tiles = Board::fitted(ground, stage);
  const auto step = model.footstep(stay.company());
  const Point focus = step && !model.chosen()
                          ? between(tiles.place(step->from), tiles.place(step->to), step->share)
                          : tiles.place(model.chosen().value_or(here()));
  const float fit = std::min(ratio(stage.width, tiles.columns), ratio(stage.height, tiles.rows));
  return Board::fitted(ground, stage, std::max(least_town_tile, std::floor(fit)),
                       focus + Point(0.5F, 0.5F));
}

std::vector<Spot> TownBoard::spots(Box stage) const {
  const Board board = placed(stage);
  std::vector<Spot> all;
  all.reserve(ground.cells_size());
  for (int cell = 0; cell < board.columns * board.rows; ++cell)
    all.push_back({fmt::format("cell:{}", cell), board.box(cell)});
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (fixture.has_cell())
      all.push_back({fmt::format("fixture:{}", fixture.number()), board.box(fixture.cell())});
  }
  for (const auto& [id, force] : world.forces) {
    if (!in_streets(force, stay)) continue;
    const auto step = model.footstep(id);
    all.push_back({fmt::format("company:{}", id), board.box(step ? step->from : force.cell())});
  }
  return all;
}

void TownBoard::paint(Canvas& canvas, Box stage, float time) const {
  const Board board = placed(stage);
  paint_land(canvas, {board, ground, lore, time});
  paint_uprights(canvas, {board, ground, lore, time}, {});
  if (const auto cell = model.pointed(); cell && way_to(stay, *cell))
    paint_region(canvas, board, {*cell}, palette::cream.faded(0.3F), palette::gold);
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (fixture.has_cell()) paint_fixture(canvas, board.box(fixture.cell()), fixture);
  }
  paint_companies(canvas, board, *this);
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (fixture.has_cell()) paint_signs(canvas, board, fixture, time);
  }
}

}  // namespace othismos
