// A written position, shown to a model as the server would show it to the first side.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/modules/battle/context.h"
#include "client/modules/battle/tally.h"
#include "server/content/scenario.h"

namespace othismos {

class StagedBattle {
 public:
  // As docs/makers/scenarios.md has it, with the shipped content.
  explicit StagedBattle(const std::string& position);

  void play(const std::string& lines);
  // Has the server say where the danger is.
  void survey();

  int cell(int x, int y) const { return y * model.view().ground.width() + x; }
  int id(const std::string& name) const { return scenario_.unit(name).id.value; }
  const wire::Unit& unit(const std::string& name) const { return context().unit(id(name)); }
  BattleContext context() const { return {model.view(), feed_.table, lore_}; }
  // Chooses it from its list.
  void choose_spell(const std::string& spell);
  void choose_deed(const std::string& talent);
  void choose_thing(const std::string& ware, TurnOrders::Mode mode);

  BattleModel model;
  BattleTally tally;
  std::vector<BattleTally::Wound> wounds;
  std::vector<std::string> told;   // Each line of the chronicle.
  std::vector<std::string> heard;  // The first name of each noise.

 private:
  void show(const skirmish::State* before);

  Scenario scenario_;
  Lore lore_;
  Feed feed_;
  std::size_t cues_shown_ = 0;
};

}  // namespace othismos
