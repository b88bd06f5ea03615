#include "client/modules/battle/turn_ribbon.h"

#include "client/modules/battle/field.h"
#include "client/modules/match/floating_layout.h"
#include "client/paint/plaque.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

// In heights of the ribbon. The first is larger, and has a ring.
constexpr float first_place = 1.1F;
constexpr float later_place = 0.8F;
constexpr float ribbon_tail = 0.2F;
constexpr std::size_t most_places = 10;

std::vector<int> order_of_turns(const wire::Battle& battle, std::size_t most) {
  std::vector<int> order{battle.active()};
  order.insert(order.end(), battle.upcoming().begin(), battle.upcoming().end());
  order.resize(std::min(order.size(), most));
  return order;
}

float ribbon_length(std::size_t places) {
  return first_place + later_place * ratio(places - 1, 1) + ribbon_tail;
}

std::size_t places_in(Box ribbon) {
  const float spare = ratio(ribbon.width, ribbon.height) - ribbon_length(1) + 0.01F;
  return 1 + static_cast<std::size_t>(std::max(0.F, spare) / later_place);
}

Box ribbon_place(Box ribbon, int place) {
  const float across = place == 0 ? 0.5F : first_place + later_place * (ratio(place, 1) - 0.5F);
  return Box::around(ribbon.at(ribbon.height * across, ribbon.height / 2),
                     ribbon.height * (place == 0 ? 0.94F : 0.78F));
}

// An equals sign, between a place and the next.
void paint_tie(Canvas& canvas, Box ribbon, int place) {
  const float side = ribbon.height * 0.36F;
  const Point between =
      (ribbon_place(ribbon, place).centre() + ribbon_place(ribbon, place + 1).centre()) * 0.5F +
      Point(0, ribbon.height * 0.26F);
  canvas.draw("dot", Box::around(between, side), {palette::clay});
  canvas.draw("dot", Box::around(between, side * 0.86F), {palette::glaze});
  canvas.text("=", between, {side * 0.8F, palette::cream, Align::centre, true});
}

void paint_ribbon(Canvas& canvas, const BattleContext& battle, Box ribbon) {
  const std::vector<int> order = order_of_turns(battle.view.battle, places_in(ribbon));
  const float side = ribbon.height;
  const Box band = ribbon.part(side / 2, side * 0.22F, side * (ribbon_length(order.size()) - 0.5F),
                               side * 0.56F);
  paint_plaque(canvas, band);
  meander(canvas, band.inset(band.height / 4), palette::terracotta.faded(0.5F));
  for (int place = 0; const int unit : order) {
    const Box box = ribbon_place(ribbon, place);
    if (place++ == 0) canvas.draw("ring", box.inset(-box.width * 0.17F));
    paint_unit_medallion(canvas, battle, unit, box,
                         {.mirrored = battle.view.sheet(unit).side() == 1});
  }
  for (const int tie : battle.view.battle.ties()) {
    // The active unit has the first place.
    if (tie >= 0 && tie < std::ssize(order) - 2) paint_tie(canvas, ribbon, tie + 1);
  }
}

}  // namespace

Element turn_ribbon(const View& view, const BattleContext& battle, const UnitPointed& pointed) {
  const bool floats = has_room_to_float(view);
  const Em height = view.cramped() ? 1.5_em : 3.2_em;
  // In a masthead its room is kept, or the board would move when the battle begins.
  if (!battle.view.battle.has_active())
    return floats ? Element() : column().height(height).least_width(3_em);
  const auto follow = [battle, pointed](const Pointer& pointer) {
    if (pointer.kind == Pointer::Kind::leave) pointed(std::nullopt);
    if (pointer.kind != Pointer::Kind::move) return;
    for (int place = 0; const int unit : order_of_turns(battle.view.battle, places_in(pointer.box)))
      if (ribbon_place(pointer.box, place++).holds(pointer.at)) pointed(unit);
  };
  const std::size_t places = order_of_turns(battle.view.battle, most_places).size();
  Element made = painted([battle](Canvas& canvas, Box box) { paint_ribbon(canvas, battle, box); });
  made.height(height).most_width({height.count * ribbon_length(places)}).name("ribbon");
  if (!battle.view.battle.ties().empty())
    made.tip("Those joined by = are tied, and a die will decide who is first.");
  return (floats ? over_stage(made) : made.least_width(3_em)).on_pointer(follow);
}

}  // namespace othismos
