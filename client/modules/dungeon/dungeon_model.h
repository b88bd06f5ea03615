// A dungeon's floor as it is shown: the light goes with the figures, who trail the server's.
#pragma once

#include "client/modules/town/procession.h"

namespace othismos {

inline bool is_foe(const wire::Delve::Thing& thing) {
  return thing.kind() == wire::Delve::Thing::PROWLER || thing.kind() == wire::Delve::Thing::MASTER;
}

class DungeonModel {
 public:
  // All is forgotten on coming to another floor.
  void follow(const wire::Delve& delve);
  void witness(const wire::CampaignCue& cue);
  void advance(const wire::Delve& delve, float seconds, bool still);

  bool walking() const { return file_.steps_left() > 0; }
  const Procession& file() const { return file_; }
  // These two are in tiles.
  Point leader() const { return file_.marcher(0, columns_).at; }
  Point focus() const { return focus_; }
  // 0 for a cell that has not been seen, 1 for one that is remembered, and 2 for one that is lit.
  float light(int cell) const { return cell >= 0 && cell < std::ssize(light_) ? light_[cell] : 0; }
  // What the company last found or did.
  const std::string& news() const { return news_; }

  std::optional<int> pointed;

 private:
  float light_wanted(int cell, bool seen, bool lit) const;

  std::pair<int, int> floor_{-1, 0};  // Its place, and its number.
  int columns_ = 1;
  Procession file_{{0}};
  Point focus_;
  std::vector<float> light_;
  std::string news_;
};

// Null if nothing is known to be there.
const wire::Delve::Thing* thing_on(const wire::Delve& delve, std::optional<int> cell);
// The walk that choosing the cell means: to it, or up to a door that can't be passed.
std::optional<wire::DelveCommand> walk_to(const wire::Delve& delve, int cell);

}  // namespace othismos
