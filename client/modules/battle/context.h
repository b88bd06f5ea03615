// A skirmish as it is shown, and who is looking at it.
#pragma once

#include "client/modules/common/words.h"

namespace othismos {

// An empty one for an unknown id.
inline const wire::Unit& unit_in(const SkirmishView& view, int id) {
  const auto found = view.units.find(id);
  return found == view.units.end() ? wire::Unit::default_instance() : found->second;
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
