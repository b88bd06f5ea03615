#pragma once

#include "client/modules/party/creation.h"

namespace othismos {

// What a hero carries, and the shelves of what is for sale.
class Outfitter {
 public:
  Change draw(Ui& ui, Box box, const wire::HeroView& hero, const Lore& lore);

 private:
  int shelf_ = 0;
  int first_row_ = 0;
};

}  // namespace othismos
