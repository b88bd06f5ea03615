// Walking about a town, and going up to what stands there.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// Where a company can walk from where it stands. Fixtures are in the way; allies are not.
class Streets {
 public:
  Streets(const Realm& realm, const Company& company);

  bool lead_to(Tile tile) const { return steps_.contains(tile) && steps_[tile] != unreachable; }
  // From the company's own tile to one that they lead to.
  Tiles path_to(Tile tile) const { return path_along(steps_, tile); }
  // The nearest tile from which the fixture can be used.
  std::optional<Tile> doorstep_of(const Fixture& fixture) const;

 private:
  Tile start_;
  Grid<int> steps_;
};

// Those at the company's place, or in the building that it is in, without the foes that have been
// beaten.
std::vector<Stand> stands_around(const Realm& realm, const Company& company);
// The one that it is visiting, if that is of this kind.
std::optional<Stand> visited(const Realm& realm, const Company& company, wire::Fixture::Kind kind);

Verdict check_walk(const Realm& realm, const Company& company, int cell);
void walk(const Play& play, ForceId id, int cell);

Verdict check_visit(const Realm& realm, const Company& company, int fixture);
void visit(const Play& play, ForceId id, int fixture);

}  // namespace othismos::campaign
