// A skirmish as it is shown, and who is looking at it.
#pragma once

#include "client/modules/common/walking.h"
#include "client/modules/common/words.h"

namespace othismos {

// An empty one for an unknown id.
inline const wire::Unit& unit_in(const SkirmishView& view, int id) {
  const auto found = view.units.find(id);
  return found == view.units.end() ? wire::Unit::default_instance() : found->second;
}

// In tiles from the map's corner: the middle of all that the unit would cover, with its own
// corner on that cell.
inline Point middle_of(const SkirmishView& view, const wire::Unit& unit, int cell) {
  const float further = ratio(tiles_across(unit) - 1, 2);
  return middle_of_cell(cell, view.ground.width()) + Point(further, further);
}

struct BattleContext {
  const SkirmishView& view;
  const wire::Table& table;
  const Lore& lore;

  const wire::Unit& unit(int id) const { return unit_in(view, id); }
  const std::string& name(int id) const { return view.sheet(id).name(); }
  bool is_ours(int id) const { return view.sheet(id).side() == our_side(table); }

  // On the player's side, but another's to move.
  bool is_an_allys(int id) const {
    return table.has_your_seat() && is_ours(id) && view.sheet(id).seat() != table.your_seat();
  }
};

}  // namespace othismos
