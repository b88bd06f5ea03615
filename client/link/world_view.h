#pragma once

#include "shared/view.h"

namespace othismos {

// Null if the map has no such key.
template <typename T>
const T* entry_in(const std::map<int, T>& all, std::optional<int> key) {
  const auto found = key ? all.find(*key) : all.end();
  return found == all.end() ? nullptr : &found->second;
}

// Null unless the quest is under way.
const wire::Quest::Step* present_step(const wire::Quest& quest);
// Whether the campaign can't be won without it.
inline bool is_vital(const wire::Quest& quest) { return quest.main() || quest.lead(); }
// The fixture that is being visited. Null if the stay has no such.
const wire::Fixture* host_of(const wire::Stay& stay, const wire::Counter& counter);

// A campaign's entities, sorted by kind, without those inside its battles.
struct WorldView {
  WorldView() = default;
  explicit WorldView(const MatchView& view);

  // These two give an empty one for an unknown id.
  const wire::WorldMap::Place& place(int index) const;
  const wire::Site& site(const std::string& id) const;

  // Null if no dungeon is open there.
  const wire::Almanac::Entrance* entrance_at(int place) const;
  // The map that the stay is walked on.
  const std::string& streets_of(const wire::Stay& stay) const;

  std::string name_of(const wire::Spot& spot) const;
  // Null if the seat has none.
  const wire::Force* company_of(int seat) const;
  // Null unless the company has a vote in one.
  const wire::Dilemma* dilemma_of(int company) const;

  wire::WorldMap map;
  wire::Almanac almanac;
  std::vector<wire::Route> routes;
  std::map<int, wire::Force> forces;
  std::map<int, wire::Camp> camps;
  std::vector<wire::Engagement> engagements;
  // These three are by company.
  std::map<int, wire::Stay> stays;
  std::map<int, wire::Counter> counters;
  std::map<int, wire::Wager> wagers;
  std::map<int, wire::Delve> delves;  // By place.
  std::vector<wire::Dilemma> dilemmas;
  std::vector<wire::Quest> quests;  // The main one first, and then those under way.
  std::map<int, wire::Note> notes;
};

}  // namespace othismos
