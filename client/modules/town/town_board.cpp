#include "client/modules/town/town_board.h"

#include <fmt/core.h>

#include "client/modules/common/town_words.h"
#include "client/modules/town/town_camera.h"
#include "client/modules/town/town_signs.h"

namespace othismos {
namespace {

Box patch_under(Point feet, float width) {
  return {feet.x - width / 2, feet.y - width / 4, width, width / 2};
}

// Those who can be visited stand on a base, as in a battle, and the rest only cast a shadow.
void paint_footing(Canvas& canvas, const TownBoard& town, const Townsman& one, float tile) {
  using Role = Townsman::Role;
  const Point feet = one.stance.feet;
  const bool based = one.role == Role::leader || (one.role == Role::fixture && !one.is_thing());
  if (!based) {
    const float width = one.is_thing() ? 0 : std::min(one.body().width, 0.6F * tile);
    return canvas.draw("dot", patch_under(feet, width), {palette::glaze.faded(0.2F)});
  }
  if (one.company && one.company->id() == town.own)
    canvas.draw("ring", patch_under(feet, 1.1F * tile));
  canvas.draw(one.stance.ink == Ink::red ? "octagon" : "disc", patch_under(feet, 0.74F * tile));
}

Upright upright_in_town(Canvas& canvas, const TownBoard& town, const Townsman& one) {
  using Role = Townsman::Role;
  const bool pointed = one.fixture && town.model.pointed() == one.fixture->cell();
  const bool building =
      one.is_thing() && (has_counter(*one.fixture) || one.fixture->kind() == wire::Fixture::DOOR);
  return {.feet = one.stance.feet,
          .body = one.body(),
          .must_be_seen = one.role == Role::leader || (one.role == Role::fixture && !building),
          .paint = [&canvas, &one, pointed](float opacity) {
            Stance stance = one.stance;
            if (pointed) stance.outline = palette::gold;
            // People are slight enough to be seen past.
            if (one.is_thing()) stance.tint = stance.tint.faded(opacity);
            paint_figure(canvas, *one.figure, one.posture, stance);
          }};
}

}  // namespace

bool TownBoard::in_streets(const wire::Force& force) const {
  return force.has_cell() && force.spot().to() == stay.place() && force.indoors() == stay.indoors();
}

int TownBoard::here() const {
  const wire::Force* force = entry_in(world.forces, stay.company());
  return force ? force->cell() : 0;
}

Marcher TownBoard::marcher(int company, int cell, int place_in_file) const {
  const Procession* file = model.procession(company);
  return file ? file->marcher(place_in_file, columns())
              : Procession({cell}).marcher(place_in_file, columns());
}

Point TownBoard::interest() const {
  const auto chosen = model.chosen();
  return (chosen ? Procession({*chosen}).marcher(0, columns()) : marcher(stay.company(), here(), 0))
      .at;
}

Board TownBoard::placed(Box stage) const {
  return town_in_view(streets.ground, stage, clear_part(stage), model.focus().value_or(interest()));
}

std::optional<int> TownBoard::cell_at(Box stage, Point point) const {
  const Board board = placed(stage);
  std::optional<int> cell = board.cell_at(point);
  if (fixture_on(stay, cell)) return cell;
  float nearest = std::numeric_limits<float>::lowest();
  for (const Townsman& one : townsfolk_of(*this, board)) {
    Box body = one.body();
    // The ground before it is for walking on.
    body.height = one.stance.feet.y - body.y;
    if (!body.holds(point) || one.stance.feet.y < nearest) continue;
    nearest = one.stance.feet.y;
    cell = one.fixture->cell();
  }
  return cell;
}

std::vector<Spot> TownBoard::spots(Box stage) const {
  const Board board = placed(stage);
  std::vector<Spot> all;
  all.reserve(streets.ground.cells_size());
  for (int cell = 0; cell < board.columns * board.rows; ++cell)
    all.push_back({fmt::format("cell:{}", cell), board.box(cell)});
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (fixture.has_cell())
      all.push_back({fmt::format("fixture:{}", fixture.number()), board.box(fixture.cell())});
  }
  for (const auto& [id, force] : world.forces) {
    if (!in_streets(force)) continue;
    const auto step = model.footstep(id);
    all.push_back({fmt::format("company:{}", id), board.box(step ? step->from : force.cell())});
  }
  return all;
}

void TownBoard::paint(Canvas& canvas, Box stage) const {
  const Board board = placed(stage);
  const Landscape land{board, streets.ground, lore, time};
  paint_land(canvas, land);
  if (const auto cell = model.pointed(); cell && way_to(stay, *cell))
    paint_region(canvas, board, {*cell}, palette::cream.faded(0.3F), palette::gold);
  const std::vector<Townsman> everyone = everyone_in(*this, board);
  std::vector<Upright> uprights;
  uprights.reserve(everyone.size());
  for (const Townsman& one : everyone) {
    paint_footing(canvas, *this, one, board.tile);
    uprights.push_back(upright_in_town(canvas, *this, one));
  }
  paint_uprights(canvas, land, std::move(uprights));
  paint_town_signs(canvas, *this, board, everyone);
}

}  // namespace othismos
