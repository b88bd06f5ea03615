#include "client/link/world_view.h"

#include <algorithm>

namespace othismos {

WorldView::WorldView(const View& view) {
  for (const auto& [id, entity] : view.entities()) {
    if (entity.has_world_map()) map = entity.world_map();
    if (entity.has_almanac()) almanac = entity.almanac();
    if (entity.has_route()) routes.push_back(entity.route());
    if (entity.has_force()) forces[entity.force().id()] = entity.force();
    if (entity.has_camp()) camps[entity.camp().company()] = entity.camp();
    if (entity.has_engagement()) engagements.push_back(entity.engagement());
  }
}

const wire::WorldMap::Place& WorldView::place(int index) const {
  return index >= 0 && index < map.places_size() ? map.places(index)
                                                 : wire::WorldMap::Place::default_instance();
}

const wire::Site& WorldView::site(const std::string& id) const {
  const auto found = std::ranges::find(map.sites(), id, &wire::Site::id);
  return found == map.sites().end() ? wire::Site::default_instance() : *found;
}

std::string WorldView::name_of(const wire::Spot& spot) const {
  return (spot.from() == spot.to() ? "" : place(spot.from()).name() + " – ") +
         place(spot.to()).name();
}

const wire::Force* WorldView::company_of(int seat) const {
  for (const auto& [id, force] : forces) {
    if (force.has_seat() && force.seat() == seat) return &force;
  }
  return nullptr;
}

}  // namespace othismos
