#include "client/modules/battle/performers.h"

namespace othismos {
namespace {

constexpr Colour fallen_tint{0xC8B8A4, 0.6F};
constexpr int most_condition_marks = 3;

// Both of a hero's figures are kept drawn, so that he does not vanish as he changes his weapon.
FigurePointer armed_figure(const BattleField& field, const wire::Sheet& sheet, const Stance& stance,
                           bool shooting) {
  FigurePointer usual = figure_of(sheet, field.lore);
  if (sheet.outfit().missile().empty()) return usual;
  FigurePointer shooter = figure_of(sheet, field.lore, Held::missile);
  const bool ready = prepare_figure(field.canvas, *shooter, stance);
  return shooting && ready ? shooter : usual;
}

void paint_condition_mark(const BattleField& field, const Performer& performer,
                          const Posture& posture, const ConditionLook& look) {
  using Part = ConditionLook::Part;
  if (look.drawing.empty()) return;
  const float tile = field.board.tile;
  const float side =
      tile * (look.on == Part::head ? 0.56F : 0.9F * bulk_of(field.view.sheet(performer.id)));
  Point at =
      look.on == Part::body ? performer.chest() : performer.stance.feet - Point(0, 0.22F * side);
  if (look.on == Part::head) {
    const bool headed = std::ranges::count(performer.figure->limbs, "head", &Limb::name) > 0;
    at = headed ? joint_of(*performer.figure, posture, performer.stance, "head") -
                      Point(0, 0.5F * tile)
                : performer.crown();
  }
  field.canvas.place(look.drawing, Box::around(at, side), {},
                     Colour{}.faded(performer.act.opacity * performer.act.life));
}

void paint_condition_marks(const BattleField& field, const Performer& performer,
                           const Posture& posture) {
  const EffectBook& book = field.lore.read_as<EffectBook>();
  const wire::Unit& unit = field.unit(performer.id);
  for (int at = 0; at < std::min(unit.afflictions_size(), most_condition_marks); ++at)
    paint_condition_mark(field, performer, posture,
                         book.condition(unit.afflictions(at).condition()));
  if (unit.surprised())
    paint_condition_mark(field, performer, posture, {.drawing = "effects/alarm"});
  if (unit.routed()) paint_condition_mark(field, performer, posture, {.drawing = "effects/sweat"});
}

}  // namespace

// A view box is square, and so says too much of a low creature's height or a thin one's width.
Box body_of(const Figure& figure, const wire::Sheet& sheet, const Board& board, Point feet) {
  const float tall = std::clamp(std::min(-figure.view.y, -1.3F * figure.bust.y), 70.F, 520.F);
  const float wide =
      std::clamp(figure.view.width * (sheet.size() > 0 ? 0.75F : 0.45F), 60.F, 420.F);
  const Point size = Point(wide, tall) * (board.stature() / mans_height);
  return {feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
}

Performer performer_for(const BattleField& field, int id, const Act& act) {
  const Board& board = field.board;
  const wire::Sheet& sheet = field.view.sheet(id);
  const Point ground = board.at(act.place + act.offset + Point(1.7F * act.aside, 0));
  Stance stance{.feet = ground - Point(0, act.lift * board.tile),
                .stature = board.stature(),
                .leftward = act.leftward,
                .ink = ink_of(livery_in(field, id)),
                .tint = mixed(fallen_tint, {}, act.life).faded(act.opacity),
                .flash = act.flash.faded(act.opacity),
                .pose = Affine::stretching(act.stretch)};
  FigurePointer figure = armed_figure(field, sheet, stance, act.shooting);
  const Box body = body_of(*figure, sheet, board, ground);
  const wire::Battle& battle = field.view.battle;
  const bool active = battle.has_active() && battle.active() == id && !battle.has_result();
  const float girth = act.span > 1 ? static_cast<float>(act.span) : bulk_of(sheet);
  return {id,    act,   std::move(figure), stance, board.at(act.place + Point(act.aside, 0)), body,
          girth, active};
}

const Performer* performer_in(const Performers& performers, int id) {
  const auto found = std::ranges::find(performers, id, &Performer::id);
  return found == performers.end() ? nullptr : &*found;
}

void paint_performer(const BattleField& field, const Performer& performer, float opacity) {
  Stance stance = performer.stance;
  stance.tint = stance.tint.faded(opacity);
  if (performer.active && !performer.fallen()) stance.outline = palette::gold;
  const Posture posture = posture_of(*performer.figure, performer.act);
  paint_figure(field.canvas, *performer.figure, posture, stance);
  if (!performer.fallen()) paint_condition_marks(field, performer, posture);
}

Point spot_over(const BattleField& field, int unit) {
  const wire::Sheet& sheet = field.view.sheet(unit);
  const Point feet = field.spot(unit);
  const Box body = body_of(*figure_of(sheet, field.lore), sheet, field.board, feet);
  // Any higher over a giant, and it would seem to be another's.
  const float highest = (1.2F + ratio(tiles_across(field.unit(unit)), 1)) * field.board.tile;
  return {feet.x, feet.y - std::min(body.height + field.board.tile / 8, highest)};
}

}  // namespace othismos
