// What each figure of a sheet means, and what it is made of.
#pragma once

#include <fmt/core.h>

#include "client/modules/common/words.h"

namespace othismos {

struct SheetTips {
  explicit SheetTips(const wire::Sheet& sheet)
      : health("It falls at 0." + sum(sheet.max_health(), sheet.health_terms())),
        armour_class(
            "From the front; lower is harder to hit. A flank loses the shield, and the rear "
            "dexterity too." +
            sum(sheet.armour_class(), sheet.armour_terms())),
        movement("Points to spend on the ground each turn." +
                 sum(sheet.movement(), sheet.movement_terms())),
        agility("The higher, the more often a turn comes." +
                sum(sheet.agility(), sheet.agility_terms())),
        to_hit(
            fmt::format("A d20 of {} hits armour class 0, before bonuses. It comes with the level.",
                        sheet.to_hit())),
        save(fmt::format("A d20 of {} shakes off a spell. It comes with the level.",
                         sheet.save())) {}

  std::string health;
  std::string armour_class;
  std::string movement;
  std::string agility;
  std::string to_hit;
  std::string save;

 private:
  static std::string sum(int total, const wire::List<wire::Term>& terms) {
    return fmt::format("\n{} = {}", total, terms.empty() ? "its kind's" : describe(terms));
  }
};

}  // namespace othismos
