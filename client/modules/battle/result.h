// How a skirmish ended, and who did what in it.
#pragma once

#include "client/modules/battle/context.h"
#include "client/modules/battle/tally.h"
#include "client/modules/match/verdict.h"

namespace othismos {

class BattleResult {
 public:
  // For every cue in order, with the view as the cue leaves it.
  void note(const wire::SkirmishCue& cue, const SkirmishView& view);
  Element told(const View& view, const BattleContext& battle) const;

 private:
  Element side_account(const BattleContext& battle, int side) const;
  Element unit_account(const BattleContext& battle, const wire::Unit& unit) const;

  BattleTally tally_;
  Saga saga_;
};

}  // namespace othismos
