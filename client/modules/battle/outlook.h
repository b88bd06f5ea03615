// The server's figures for a spell, a deed, an item or a tile, in plain words.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/modules/battle/context.h"

namespace othismos {

struct PowerOutlook {
  // Units of one side whose odds are the same.
  struct Group {
    std::vector<int> units;
    std::string names;
    std::string words;
    bool friendly_fire = false;
  };

  std::string warning;  // Of friends in the blast.
  std::vector<Group> groups;
  std::string meaning;  // Of the condition that it brings.
  std::string kindling;
  std::string cost;
};

// The plan must have a power.
PowerOutlook outlook_of(const BattleContext& battle, const TurnPlan& plan);

// "Hektor is driven 1 tile. Chasm: 3d6 damage."
std::string landing_in_words(const BattleContext& battle, const wire::Landing& landing);

// "Satyr and Centaur can strike here next. Kobalos can shoot here."
std::string threats_in_words(const BattleContext& battle,
                             const std::vector<BattleModel::Threat>& threats, const char* where);

}  // namespace othismos
