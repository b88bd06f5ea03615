// What the parts of the battle screen are made from.
#pragma once

#include "client/modules/battle/context.h"
#include "client/modules/common/figures.h"
#include "client/modules/ground/ground.h"

namespace othismos {

inline Livery livery_in(const BattleContext& battle, int unit) {
  return battle.is_ours(unit) ? Livery::ours : Livery::theirs;
}

inline void paint_unit_medallion(Canvas& canvas, const BattleContext& battle, int unit, Box box,
                                 const Look& look = {}) {
  medallion(canvas, *figure_of(battle.view.sheet(unit), battle.lore), livery_in(battle, unit), box,
            look);
  if (battle.is_an_allys(unit)) canvas.draw("halo", box, {palette::sea.faded(look.tint.opacity)});
}

// The board, for one painting of it.
struct BattleField : BattleContext {
  Canvas& canvas;
  Board board;

  // The middle of its base, where it is or with its corner on that cell.
  Point spot(int id) const { return spot(id, unit(id).cell()); }
  Point spot(int id, int cell) const { return board.at(middle_of(view, unit(id), cell)); }
};

}  // namespace othismos
