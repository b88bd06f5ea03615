#pragma once

#include "client/link/world_view.h"
#include "client/modules/town/counter.h"

namespace othismos {

struct Taker {
  int company = 0;
  int hero = 0;
  bool operator==(const Taker&) const = default;
};

// Handing wares, coins and cards to a comrade, or to an ally at the same spot.
class Giving {
 public:
  Errand draw(Ui& ui, Box box, const WorldView& world, const wire::Camp& camp, const Lore& lore);

 private:
  void choose_taker(Ui& ui, Box box, const WorldView& world, const wire::Camp& camp);

  Taker taker_;
  int first_row_ = 0;
};

}  // namespace othismos
