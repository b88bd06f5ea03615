#pragma once

#include <algorithm>

#include "shared/view.h"

namespace othismos {

// A skirmish's entities, sorted by kind.
struct SkirmishView {
  SkirmishView() = default;
  explicit SkirmishView(const MatchView& view);

  // An empty one for an unknown unit.
  const wire::Sheet& sheet(int unit) const;

  // The unit that stands on a cell, or null.
  const wire::Unit* unit_at(int cell) const;

  // Of the tiles that the unit covers, the one that is nearest to that cell.
  int nearest_cell(const wire::Unit& unit, int cell) const;
  bool covers(const wire::Unit& unit, int cell) const {
    return unit.has_cell() && cell >= 0 && nearest_cell(unit, cell) == cell;
  }

  // Those that stand, and have given warning of a blow.
  std::vector<const wire::Unit*> ominous() const;

  int column(int cell) const { return cell % std::max(1, ground.width()); }
  int row(int cell) const { return cell / std::max(1, ground.width()); }

  wire::Ground ground;
  wire::Battle battle;
  std::vector<wire::Zone> zones;
  std::map<int, wire::Sheet> sheets;
  std::map<int, wire::Unit> units;
  std::map<int, wire::Kit> kits;
  std::vector<wire::Trap> traps;
};

// The side of the square that it covers, in tiles. A server may claim any.
inline int tiles_across(const wire::Unit& unit) { return std::clamp(unit.span(), 1, 4); }

int steps_between(const wire::Ground& ground, int from, int to);
wire::Facing facing_towards(const wire::Ground& ground, int from, int to);

}  // namespace othismos
