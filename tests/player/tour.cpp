#include "tests/player/tour.h"

#include "tests/player/windowed_client.h"
#include "tests/support/catch.h"

namespace othismos {

std::map<std::string, Tour::Walk>& Tour::all() {
  static std::map<std::string, Walk> tours;
  return tours;
}

Launch Tour::launch(Launch launch) const {
  if (launch.name == Launch().name) launch.name = usual_.name;
  launch.window = usual_.window;
  launch.size = usual_.size;
  launch.text_scale = usual_.text_scale;
  return launch;
}

void Tour::stop(Player& player, const std::string& name) {
  INFO("at the stop " << name);
  CHECK(stops_.insert(name).second);
  screens_.insert(player.screen());
  if (usual_.window)
    return player.shoot(size_text(usual_.size) + '@' + std::to_string(usual_.text_scale) + '/' +
                        name);
  for (const auto& [what, where] : player.layout_faults()) {
    if (faults_.insert(what).second) FAIL_CHECK(name << " at " << where << ": " << what);
  }
}

bool add_tour(const std::string& name, Tour::Walk walk) {
  if (!Tour::all().emplace(name, walk).second) throw std::logic_error("Two tours are " + name);
  return true;
}

}  // namespace othismos
