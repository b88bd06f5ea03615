#include "client/link/world_view.h"

#include <algorithm>

namespace othismos {
namespace {

void take(WorldView& world, const wire::Entity& entity) {
  if (entity.has_world_map()) world.map = entity.world_map();
  if (entity.has_almanac()) world.almanac = entity.almanac();
  if (entity.has_route()) world.routes.push_back(entity.route());
  if (entity.has_force()) world.forces[entity.force().id()] = entity.force();
  if (entity.has_camp()) world.camps[entity.camp().company()] = entity.camp();
  if (entity.has_engagement()) world.engagements.push_back(entity.engagement());
  if (entity.has_stay()) world.stays[entity.stay().company()] = entity.stay();
  if (entity.has_counter()) world.counters[entity.counter().company()] = entity.counter();
  if (entity.has_wager()) world.wagers[entity.wager().company()] = entity.wager();
  if (entity.has_delve()) world.delves[entity.delve().place()] = entity.delve();
  if (entity.has_dilemma()) world.dilemmas.push_back(entity.dilemma());
  if (entity.has_quest()) world.quests.push_back(entity.quest());
  if (entity.has_note()) world.notes[entity.note().number()] = entity.note();
}

}  // namespace

const wire::Quest::Step* present_step(const wire::Quest& quest) {
  return quest.status() == wire::Quest::UNDER_WAY && !quest.steps().empty()
             ? &*quest.steps().rbegin()
             : nullptr;
}

const wire::Fixture* host_of(const wire::Stay& stay, const wire::Counter& counter) {
  const auto found = std::ranges::find(stay.fixtures(), counter.fixture(), &wire::Fixture::number);
  return found == stay.fixtures().end() ? nullptr : &*found;
}

WorldView::WorldView(const MatchView& view) {
  for (const auto& [id, entity] : view.entities()) take(*this, entity);
  std::ranges::stable_sort(quests, {}, [](auto& quest) {
    return std::tuple(!quest.main(), quest.status(), !quest.lead());
  });
}

const wire::WorldMap::Place& WorldView::place(int index) const {
  return index >= 0 && index < map.places_size() ? map.places(index)
                                                 : wire::WorldMap::Place::default_instance();
}

const wire::Site& WorldView::site(const std::string& id) const {
  const auto found = std::ranges::find(map.sites(), id, &wire::Site::id);
  return found == map.sites().end() ? wire::Site::default_instance() : *found;
}

const wire::Almanac::Entrance* WorldView::entrance_at(int place) const {
  const auto found = std::ranges::find(almanac.entrances(), place, &wire::Almanac::Entrance::place);
  return found == almanac.entrances().end() ? nullptr : &*found;
}

const std::string& WorldView::streets_of(const wire::Stay& stay) const {
  return stay.indoors().empty() ? place(stay.place()).town() : stay.indoors();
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

const wire::Dilemma* WorldView::dilemma_of(int company) const {
  for (const wire::Dilemma& dilemma : dilemmas) {
    if (std::ranges::count(dilemma.voters(), company, &wire::Dilemma::Voter::company) > 0)
      return &dilemma;
  }
  return nullptr;
}

}  // namespace othismos
