// Which of a hero's gear is on show, and the changes that can be asked for to a hero.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "proto/wire.h"

namespace othismos {

// Sends a change. The party and the camp each have their own way.
using HeroChange = std::function<void(const wire::PartyCommand&)>;

struct GearShelf {
  const char* name;
  std::optional<wire::GearSlot> slot;  // None: what the hero carries.
};

inline constexpr std::array<GearShelf, 6> gear_shelves{{{"Carried", std::nullopt},
                                                        {"Melee", wire::MELEE},
                                                        {"Missile", wire::MISSILE},
                                                        {"Armour", wire::ARMOUR},
                                                        {"Shields", wire::SHIELD},
                                                        {"Items", wire::IN_BAG}}};

class GearModel {
 public:
  void turn_to(int shelf) { shelf_ = shelf; }
  // Where nothing is for sale, there is only what is carried.
  int shelf(const wire::HeroView& hero) const { return hero.offers().empty() ? 0 : shelf_; }
  std::vector<const wire::HeroView::Offer*> offers(const wire::HeroView& hero) const;

  static wire::PartyCommand buying(const std::string& ware);
  static wire::PartyCommand selling(const std::string& ware);
  static wire::PartyCommand equipping(const std::string& ware, wire::GearSlot slot);
  static wire::PartyCommand stowing(wire::GearSlot slot);
  static wire::PartyCommand leading();
  static wire::PartyCommand learning(const std::string& talent);

 private:
  int shelf_ = 0;
};

}  // namespace othismos
