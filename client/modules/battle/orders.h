// The player's half-made choice for one turn.
#pragma once

#include <set>

#include "client/modules/battle/plan.h"

namespace othismos {

class TurnOrders {
 public:
  enum class Mode { move, attack, spells, deeds, bag, cast, perform, use, give, face };

  // For each new prompt. The view must outlive it.
  TurnOrders(wire::TurnPrompt prompt, const SkirmishView& view);

  const wire::TurnPrompt& prompt() const { return prompt_; }
  Mode mode() const { return mode_; }
  bool listing() const {
    return mode_ == Mode::spells || mode_ == Mode::deeds || mode_ == Mode::bag;
  }
  bool aiming() const {
    return mode_ == Mode::cast || mode_ == Mode::perform || mode_ == Mode::use;
  }
  bool about_spells() const { return mode_ == Mode::spells || mode_ == Mode::cast; }
  bool about_deeds() const { return mode_ == Mode::deeds || mode_ == Mode::perform; }
  bool about_the_bag() const {
    return mode_ == Mode::bag || mode_ == Mode::use || mode_ == Mode::give;
  }

  // `index` is that of the spell or the deed, or of the thing in the bag.
  void enter(Mode mode, int index = 0);
  // Takes up a list or an aim that was open for the same unit, if it is still to be had.
  void resume(Mode mode, int index);
  void highlight(int index) { index_ = index; }
  int index() const { return index_; }
  // The row at which the list was opened.
  int opening_index() const { return opening_index_; }
  bool can_go_back() const { return !prompt_.acted() && mode_ != Mode::move; }
  // From an aim to its list, and from anything else to moving.
  void go_back();

  void face(wire::Facing facing) { facing_ = facing; }
  void face_towards(int cell);
  // Goes down the tiles from which the target can be attacked.
  void change_stand(int way) { stand_ += way; }
  void forget_stand() { stand_ = 0; }

  // The spell, deed or item that is being aimed, or is highlighted in its list. Otherwise null.
  const wire::PowerOption* power() const;
  TurnPlan plan(std::optional<int> cursor) const;
  // The tiles that can be chosen.
  std::set<int> choices() const;
  // Those of them that are worth going round: the enemies, the receivers, or an aim for each set of
  // units that the power can catch, with the best first.
  std::vector<int> targets() const;
  // Every tile that the power can be aimed at or can touch.
  std::set<int> reach() const;

 private:
  TurnPlan plan_at(std::optional<int> cursor) const;
  wire::Glossary::Kind power_kind() const;
  int cell_of(int unit) const;
  std::vector<int> distinct_aims(const wire::PowerOption& power) const;

  wire::TurnPrompt prompt_;
  const SkirmishView& view_;
  Mode mode_;
  int index_ = 0;
  int opening_index_ = 0;
  int stand_ = 0;
  wire::Facing facing_;
};

}  // namespace othismos
