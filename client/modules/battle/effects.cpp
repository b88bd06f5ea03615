#include "client/modules/battle/effects.h"

namespace othismos {
namespace {

Colour colour_of(wire::Element element) {
  switch (element) {
    case wire::FIRE: return palette::ember;
    case wire::LIGHTNING: return {0xFFF6A0};
    case wire::WIND: return {0xFFFFFF};
    case wire::EARTH: return palette::umber;
    case wire::WATER: return {0x3E9BB5};
    case wire::SHADOW: return palette::dusk;
    default: return palette::gold;
  }
}

void paint_blow(const BattleField& field, const wire::SkirmishCue::Struck& blow, float share) {
  const Point from = field.spot(blow.unit());
  const Point to = field.spot(blow.target());
  const float way = (to - from).angle();
  if (blow.missile() && share > 0.15F && share < (blow.check().passed() ? 0.5F : 0.58F)) {
    const Point place = between(from, to, (share - 0.15F) / 0.35F);
    field.canvas.draw("arrow", field.board.sized(place, 52), {.angle = way});
  }
  if (share < 0.45F || !blow.check().passed()) return;
  const float after = (share - 0.45F) / 0.55F;
  if (!blow.missile()) {
    field.canvas.draw("slash", field.board.sized(to, 60 + 24 * after),
                      {palette::cream.faded(1.5F - 2 * after), way + after - 0.4F});
  }
  for (int index = 0; index < 7; ++index) {
    const Point flung = heading(way + 2.4F * scatter(blow.damage(), index) - 1.2F);
    field.canvas.draw("spark",
                      field.board.sized(to + flung * field.board.tile * (0.2F + 0.6F * after), 16),
                      {palette::gold.faded(1 - after)});
  }
}

void paint_bolt(const BattleField& field, int cell, float share) {
  const Point foot = field.board.centre(cell);
  Point last = foot;
  for (int joint = 1; joint <= 6; ++joint) {
    const float sway = scatter(cell, joint + static_cast<int>(share * 6) * 7) - 0.5F;
    const Point next = foot + Point(0.7F * sway, -0.4F * ratio(joint, 1)) * field.board.tile;
    field.canvas.line(last, next, palette::glaze.faded(1.4F - 1.4F * share), field.board.tile / 8);
    field.canvas.line(last, next, colour_of(wire::LIGHTNING).faded(2 - 2 * share),
                      field.board.tile / 16);
    last = next;
  }
}

// Flames and light rise, wind and water rush away from the caster, stones fall, shadows close in.
Point mote_at(wire::Element element, Point outward, float angle, float share) {
  switch (element) {
    case wire::WIND:
    case wire::WATER: return heading(angle) * 0.35F + outward * (1.2F * share - 0.6F);
    case wire::EARTH: return heading(angle) * 0.35F + Point(0, -std::pow(1 - share, 2.F));
    case wire::SHADOW: return heading(angle + 4 * share) * (0.7F * (1 - share));
    default: return heading(angle) * 0.33F + Point(0, 0.2F - 0.8F * share);
  }
}

void paint_burst(const BattleField& field, const wire::SkirmishCue::PowerUsed& power, int cell,
                 float share) {
  const Board& board = field.board;
  const Colour colour = colour_of(power.element());
  const Point centre = board.centre(cell);
  const Point outward = heading((centre - field.spot(power.unit())).angle());
  const bool liquid = power.element() == wire::WATER || power.element() == wire::SHADOW;
  const char* mote = power.element() == wire::WIND    ? "slash"
                     : power.element() == wire::EARTH ? "diamond"
                     : liquid                         ? "dot"
                                                      : "spark";
  field.canvas.fill(board.box(cell), colour.faded(0.6F * (1 - share)));
  field.canvas.draw("halo", board.sized(centre, 20 + 70 * share), {colour.faded(1 - share)});
  if (power.element() == wire::LIGHTNING) paint_bolt(field, cell, share);
  for (int index = 0; index < 7; ++index) {
    const float own = std::min(1.F, share * (0.7F + 0.6F * scatter(cell, index + 9)));
    const Point offset = mote_at(power.element(), outward, 6.28F * scatter(cell, index), own);
    const Colour shade = power.element() == wire::FIRE && index % 2 == 0 ? palette::gold : colour;
    field.canvas.draw(mote, board.sized(centre + offset * board.tile, 28 - 14 * own),
                      {shade.faded(3 - 3 * share), outward.angle()});
  }
}

// Its emblem flies to the aim, and bursts over the area.
void paint_power(const BattleField& field, const wire::SkirmishCue::PowerUsed& power, float share) {
  constexpr float flight = 0.35F;
  const float after = std::max(0.F, (share - flight) / (1 - flight));
  if (after > 0) {
    for (const int cell : power.area()) paint_burst(field, power, cell, after);
  }
  const Point place =
      between(field.spot(power.unit()), field.board.centre(power.cell()), eased(share / flight));
  field.canvas.draw(field.lore.entry(power.kind(), power.id()).art(),
                    field.board.sized(place, 44 + 50 * after), {Colour{}.faded(1 - 2 * after)});
}

}  // namespace

void paint_effect(const BattleField& field, const SkirmishBeat& beat) {
  const wire::SkirmishCue& cue = beat.cue;
  const float share = beat.share();
  if (cue.has_struck()) paint_blow(field, cue.struck(), share);
  if (cue.has_power_used()) paint_power(field, cue.power_used(), share);
  if (cue.has_trap_sprang()) {
    field.canvas.draw(
        field.lore.trap(cue.trap_sprang().trap()).art(),
        field.board.sized(field.board.centre(cue.trap_sprang().cell()), 40 + 50 * share),
        {Colour{}.faded(2 - 2 * share)});
  }
}

}  // namespace othismos
