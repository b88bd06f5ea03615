// The two ways to a new hero.
#pragma once

#include "client/modules/module.h"

namespace othismos {

// What the player asked for in this frame, if anything.
using Change = std::optional<wire::PartyCommand>;

class Creation {
 public:
  // Keeps the player's arrangement, if these are the same scores.
  void deal(const wire::PartyView::Draft& draft);
  Change draw(Ui& ui, Box box, const wire::PartyView& view);

 private:
  void draw_classes(Ui& ui, Box box, const wire::PartyView& view);
  void draw_scores(Ui& ui, Box box, const wire::PartyView& view);

  std::string name_;
  wire::HeroClass class_ = wire::FIGHTER;
  std::vector<int> scores_;
  std::optional<int> lifted_;
};

Change draw_recruits(Ui& ui, Box box, const wire::PartyView& view);

}  // namespace othismos
