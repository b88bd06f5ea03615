#pragma once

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

  int column(int cell) const { return cell % std::max(1, ground.width()); }
  int row(int cell) const { return cell / std::max(1, ground.width()); }

  wire::Ground ground;
  wire::Battle battle;
  std::vector<wire::Zone> zones;
  std::map<int, wire::Sheet> sheets;
  std::map<int, wire::Unit> units;
  std::vector<wire::Trap> traps;
};

int steps_between(const wire::Ground& ground, int from, int to);
wire::Facing facing_towards(const wire::Ground& ground, int from, int to);

}  // namespace othismos
