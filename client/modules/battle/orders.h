// The player's half-made choice for one turn, and the buttons and lists that shape it.
#pragma once

#include "client/modules/battle/field.h"
#include "client/modules/battle/plan.h"

namespace othismos {

using Order = std::optional<wire::SkirmishCommand>;

class Orders {
 public:
  enum class Mode { move, attack, spells, bag, cast, use, give, face };

  // For each new prompt.
  Orders(const wire::TurnPrompt& prompt, wire::Facing facing);

  Mode mode() const { return mode_; }
  bool listing() const { return mode_ == Mode::spells || mode_ == Mode::bag; }
  const wire::TurnPrompt& prompt() const { return prompt_; }

  // Takes the keys that refine the choice, and says what a click on the cursor would do.
  Plan steer(const Field& field, std::optional<int> cursor);

  // The tiles that a click could choose.
  std::set<int> choices(const Field& field) const;
  const char* hint() const;
  // Where the cursor should jump to, once: each press of Attack goes to another enemy.
  std::optional<int> take_aim() { return std::exchange(aimed_at_, std::nullopt); }

  Order draw_bar(const Field& field);
  Order draw_list(const Field& field);

  // The bar of a player who must wait.
  static void draw_closed_bar(Ui& ui, const std::string& why);

 private:
  void aim_at_next_enemy(const Field& field);
  void enter(Mode mode, int index = 0);
  Plan steer_facing(const Field& field, std::optional<int> cursor);
  void draw_spell(const Field& field, Box row, int index);
  Order draw_thing(const Field& field, Box row, int index);

  wire::TurnPrompt prompt_;
  Mode mode_;
  int index_ = 0;  // Of the spell, or the thing in the bag.
  int first_row_ = 0;
  int stand_ = 0;
  std::optional<int> last_cursor_;
  std::optional<int> aimed_at_;
  wire::Facing facing_;
  bool fresh_list_ = false;
};

}  // namespace othismos
