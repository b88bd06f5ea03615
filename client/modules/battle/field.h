#pragma once

#include "client/modules/battle/ground.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"
#include "client/ui/ui.h"

namespace othismos {

// What each part of the battle screen draws from, for one frame.
struct Field {
  Ui& ui;
  Canvas& canvas;
  const SkirmishView& view;
  const wire::Table& table;
  const Lore& lore;
  Board board;

  Livery livery(int unit) const {
    return view.sheet(unit).side() == our_side(table) ? Livery::ours : Livery::theirs;
  }

  // On the player's side, but another's to move.
  bool is_an_allys(int unit) const {
    return table.has_your_seat() && livery(unit) == Livery::ours &&
           view.sheet(unit).seat() != table.your_seat();
  }

  // An empty one for an unknown id.
  const wire::Unit& unit(int id) const {
    const auto found = view.units.find(id);
    return found == view.units.end() ? wire::Unit::default_instance() : found->second;
  }

  Point spot(int id) const { return board.centre(unit(id).cell()); }

  void paint_medallion(int id, Box box, const Look& look = {}) const {
    medallion(canvas, view.sheet(id).art(), livery(id), box, look);
    if (is_an_allys(id)) canvas.draw("halo", box, {palette::sea.faded(look.tint.opacity)});
  }
};

}  // namespace othismos
