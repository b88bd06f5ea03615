// A walk through every state of some screens. The layout test takes each tour with no window, and
// the screenshots take it in a real one.
#pragma once

#include <map>
#include <set>

#include "tests/player/player.h"

namespace othismos {

// As long and as wide as a player's name can be.
inline const std::string longest_name(24, 'W');

class Tour {
 public:
  using Walk = void (*)(Tour& tour);

  // Every TOUR, by its name.
  static std::map<std::string, Walk>& all();

  // Its players have the window, size, text scale and name of `usual`.
  explicit Tour(Launch usual) : usual_(std::move(usual)) {}

  // Fills those in. A name that the caller has chosen is kept.
  Launch launch(Launch launch = {}) const;
  // The player's: longest_name, but in the pictures for the manual.
  const std::string& name() const { return usual_.name; }
  // Checks the layout, or with a window takes a screenshot. No two stops may share a name.
  void stop(Player& player, const std::string& name);

  // Those that were shown at a stop, as the enum Screen spells them.
  const std::set<std::string>& screens() const { return screens_; }

 private:
  Launch usual_;
  std::set<std::string> stops_;
  std::set<std::string> screens_;
  std::set<std::string> faults_;
};

// Throws std::logic_error if the name is taken.
bool add_tour(const std::string& name, Tour::Walk walk);

}  // namespace othismos

// TOUR("battle") { Player player(loop, tour.launch()); ... tour.stop(player, "battle-spells"); }
#define TOUR(name) TOUR_NUMBERED(name, __COUNTER__)
#define TOUR_NUMBERED(name, number) TOUR_DEFINED(name, number)
#define TOUR_DEFINED(name, number)                                                   \
  static void tour_##number(::othismos::Tour& tour);                                 \
  static const bool tour_added_##number = ::othismos::add_tour(name, tour_##number); \
  static void tour_##number(::othismos::Tour& tour)
