#pragma once

#include "shared/view.h"

namespace othismos {

// A campaign's entities, sorted by kind, without those inside its battles.
struct WorldView {
  WorldView() = default;
  explicit WorldView(const View& view);

  // These two give an empty one for an unknown id.
  const wire::WorldMap::Place& place(int index) const;
  const wire::Site& site(const std::string& id) const;

  std::string name_of(const wire::Spot& spot) const;
  // Null if the seat has none.
  const wire::Force* company_of(int seat) const;

  wire::WorldMap map;
  wire::Almanac almanac;
  std::vector<wire::Route> routes;
  std::map<int, wire::Force> forces;
  std::map<int, wire::Camp> camps;
  std::vector<wire::Engagement> engagements;
};

}  // namespace othismos
