// A hero's talents, level by level, as the party and the camp both show them.
#pragma once

#include "client/modules/common/navigation.h"
#include "client/modules/party/gear_model.h"
#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

struct TalentsProps {
  const View& view;
  const wire::HeroView& hero;
  const Lore& lore;
  Navigation& navigation;
  HeroChange change;
  bool& shown;
  bool for_good = true;  // A choice can't be changed, so the player is asked first.
};

// Named "talents", for the hero's sheet. It is lit while choices wait.
Element talents_button(const wire::HeroView& hero, bool& shown);
// Each talent is named "talent:ID".
Element talents_page(const TalentsProps& props);

}  // namespace othismos
