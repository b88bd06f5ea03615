#include "client/modules/battle/bases.h"

namespace othismos {
namespace {

// Lengths here are for a tile 96 wide.
constexpr Point base_radius(36, 19);
constexpr float base_drawing_side = 112;
constexpr float bar_height = 10;
constexpr float badge_side = 25;
constexpr int most_badges = 6;

float unit_length(const BattleField& field) { return field.board.tile / 96; }
float presence_of(const Performer& performer) { return performer.act.opacity * performer.act.life; }

void paint_base(const BattleField& field, const Performer& performer) {
  const Colour tint = Colour{}.faded(presence_of(performer));
  if (performer.act.span > 1)
    paint_corners(field, performer.base, palette::cream.faded(tint.opacity), performer.act.span);
  const float bulk = performer.girth;
  if (performer.active) paint_on_ground(field, "bases/sunburst", performer.base, bulk, tint);
  const char* drawing = field.is_an_allys(performer.id) ? "bases/ally"
                        : field.is_ours(performer.id)   ? "bases/ours"
                                                        : "bases/theirs";
  paint_on_ground(field, drawing, performer.base, bulk, tint);
}

void paint_wedge(const BattleField& field, const Performer& performer) {
  const wire::Facing facing = performer.act.facing;
  const float length = unit_length(field);
  const Point way = heading(angle_of(facing));
  const Point radius = base_radius * performer.girth;
  // However wide the base, it is never taken for a neighbour's.
  const auto widest = static_cast<float>(48 * performer.act.span - 7);
  const Point at = performer.base +
                   Point(way.x * std::min(radius.x + 2, widest), way.y * (radius.y + 2)) * length;
  field.canvas.place(field.is_ours(performer.id) ? "bases/wedge-ours" : "bases/wedge-theirs",
                     Box::around(at, 28 * length), Affine::turning(angle_of(facing)).about(at),
                     Colour{}.faded(presence_of(performer)));
}

Box bar_box(const BattleField& field, const Performer& performer) {
  const float bulk = performer.girth;
  // It gives way to a wedge that points south.
  const float down = base_radius.y * bulk + (performer.act.facing == wire::SOUTH ? 13.F : 4.F);
  const Point size = Point(58 * bulk, bar_height) * unit_length(field);
  return {performer.base.x - size.x / 2, performer.base.y + down * unit_length(field), size.x,
          size.y};
}

void paint_bar(const BattleField& field, const Performer& performer) {
  Canvas& canvas = field.canvas;
  const float presence = presence_of(performer);
  const int most = std::max(1, field.view.sheet(performer.id).max_health());
  const auto health = static_cast<float>(field.unit(performer.id).health());
  const float edge = std::max(1.F, 2 * unit_length(field));
  const Box box = bar_box(field, performer);
  const Box inside = box.inset(edge);
  const auto fill_to = [&](float value, Colour colour) {
    const float width = inside.width * std::min(1.F, ratio(value, most));
    if (value > 0)
      canvas.fill(inside.part(0, 0, std::max(width, edge), inside.height), colour.faded(presence));
  };
  canvas.fill(box, palette::glaze.faded(presence));
  canvas.fill(inside, palette::umber.faded(presence));
  if (performer.act.lost > 0) fill_to(health + performer.act.lost, harm_red);
  fill_to(health, field.is_ours(performer.id) ? palette::gold : palette::cream);
  // The more notches, the tougher it is.
  const int notches = std::min(most, std::clamp(most / 6, 4, 8));
  for (int notch = 1; notch < notches; ++notch) {
    canvas.fill(inside.part(inside.width * ratio(notch, notches), 0, edge * 0.6F, inside.height),
                palette::glaze.faded(presence));
  }
}

std::vector<std::string> badges_of(const BattleField& field, int id) {
  const wire::Unit& unit = field.unit(id);
  std::vector<std::string> badges;
  if (field.view.sheet(id).leader()) badges.emplace_back("crown");
  if (unit.defending()) badges.emplace_back("guard");
  if (unit.routed()) badges.emplace_back("rout");
  if (unit.surprised()) badges.emplace_back("warning");
  for (const wire::Affliction& affliction : unit.afflictions()) {
    if (std::ssize(badges) < most_badges)
      badges.push_back(field.lore.condition(affliction.condition()).art());
  }
  return badges;
}

// They climb from the end of the bar that is behind it, and keep within its own tile's width.
void paint_badges(const BattleField& field, const Performer& performer) {
  const float length = unit_length(field);
  const float behind = performer.act.facing == wire::WEST ? 1 : -1;
  Point place(performer.base.x + behind * ratio(48 * performer.act.span - 12, 1) * length,
              bar_box(field, performer).centre().y - 3 * length);
  for (const std::string& badge : badges_of(field, performer.id)) {
    field.canvas.place(badge, Box::around(place, badge_side * length), {},
                       Colour{}.faded(presence_of(performer)));
    place.y -= 0.8F * badge_side * length;
  }
}

// In a row under the bar.
void paint_heads(const BattleField& field, const Performer& performer) {
  constexpr int most_shown = 12;
  const wire::Unit& unit = field.unit(performer.id);
  const int heads = std::clamp(unit.heads(), 0, most_shown);
  const int count = heads + std::clamp(unit.stumps(), 0, most_shown);
  const float side = badge_side * unit_length(field);
  const Box bar = bar_box(field, performer);
  for (int at = 0; at < count; ++at) {
    const Point place(bar.centre().x + side * ratio(2 * at + 1 - count, 2),
                      bar.bottom() + side / 2);
    field.canvas.place(at < heads ? "bases/head" : "bases/stump", Box::around(place, side), {},
                       Colour{}.faded(presence_of(performer)));
  }
}

}  // namespace

void paint_on_ground(const BattleField& field, const std::string& drawing, Point middle, float bulk,
                     Colour tint) {
  field.canvas.place(drawing, Box::around(middle, base_drawing_side * bulk * unit_length(field)),
                     {}, tint);
}

void paint_corners(const BattleField& field, Point middle, Colour colour, int span) {
  paint_on_ground(field, "bases/corners", middle, static_cast<float>(span), colour);
}

void paint_bases(const BattleField& field, const Performers& performers) {
  // A large one's may reach under its neighbours'.
  for (const bool large : {true, false}) {
    for (const Performer& performer : performers) {
      if (!performer.fallen() && large == (performer.girth > 1)) paint_base(field, performer);
    }
  }
}

void paint_standings(const BattleField& field, const Performers& performers) {
  for (const Performer& performer : performers) {
    if (performer.fallen()) continue;
    if (performer.act.span == 1 && base_radius.x * performer.girth > 48)
      paint_corners(field, field.board.at(performer.act.place),
                    palette::cream.faded(presence_of(performer)));
    paint_bar(field, performer);
    paint_heads(field, performer);
    paint_badges(field, performer);
  }
  for (const Performer& performer : performers) paint_wedge(field, performer);
}

}  // namespace othismos
