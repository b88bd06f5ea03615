// Handing wares, coins and cards to a comrade, or to an ally at the same spot.
#pragma once

#include "client/link/world_view.h"
#include "client/state/lore.h"

namespace othismos {

struct Recipient {
  int company = 0;
  int hero = 0;
  bool operator==(const Recipient&) const = default;
};

struct GiftOffer {
  std::string key;  // No other in its list has it.
  wire::TownCommand command;
  std::string name;
  std::string art;
  std::string note;
};

// The camps that this one can give to, itself among them.
std::vector<const wire::Camp*> camps_near(const WorldView& world, const wire::Camp& camp);

class GivingModel {
 public:
  void choose(Recipient recipient) { chosen_ = recipient; }
  void step(const WorldView& world, const wire::Camp& camp, int way);
  // The one that was chosen, while it is within reach; or else the last who is.
  Recipient recipient(const WorldView& world, const wire::Camp& camp) const;
  std::vector<GiftOffer> gifts(const WorldView& world, const wire::Camp& camp,
                               const Lore& lore) const;

 private:
  std::optional<Recipient> chosen_;
};

}  // namespace othismos
