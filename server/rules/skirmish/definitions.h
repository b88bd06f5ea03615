// What the content says of set battles and of stands. docs/makers/hunts.md explains each field.
#pragma once

#include "server/rules/definitions.h"

namespace othismos::skirmish {

// A set battle.
struct Script : Named {
  static constexpr int most_beats = 32;

  // Something that happens once.
  struct Beat {
    enum class On { turn, bloodied, alone };

    On on = On::turn;
    int turn = 0;
    std::string says;
    int wave = 0;  // This many more of the band's followers come.
  };

  wire::Objective objective = wire::ROUT;
  int turns = 0;  // To outlast.
  std::vector<Beat> beats;
  // With either of these, an escape is won by one unit's running out: the ward, or whoever has
  // taken the prize, and so has that condition.
  const Creature* ward = nullptr;
  const Condition* burden = nullptr;
  bool ambush = false;

  bool is_errand() const { return ward != nullptr || burden != nullptr; }
};

// What a side that makes a stand may put in the enemy's way.
struct Fieldworks {
  int stakes = 0;
  std::vector<const Terrain*> staked;  // One for each floor that they can be driven into.
  int traps = 0;
  const Trap* trap = nullptr;
  int reach = 0;  // In steps from its zone.
};

}  // namespace othismos::skirmish
