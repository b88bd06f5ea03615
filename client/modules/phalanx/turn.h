// A turn in two choices: a man and then what he does, or Othismos and then a file. Between turns
// its cursor still moves among the men, so that their cards can be read.
#pragma once

#include "client/modules/phalanx/line_up.h"

namespace othismos {

using PhalanxOrder = std::optional<wire::PhalanxCommand>;

// Something that could be done, and the label on the board that offers it.
struct DeedTag {
  std::string name;  // "strike:MAN", "swap:MAN", "heal:MAN", "move:FILE", "hold" or "shove:FILE"
  std::string label;
  Box box;
  Box reach;  // The mouse finds it anywhere here, unless it is on another's box.
  const wire::ActOption* act = nullptr;
  const wire::ShoveOption* shove = nullptr;
  Point aim;  // The place, or the seam, that it labels.

  bool hostile() const { return shove || act->has_strike(); }
};

class PhalanxTurn {
 public:
  // The cursor goes to a man who can act, and to one who can strike if there is any.
  void begin(wire::ActionPrompt prompt);
  void end();

  // Null between turns.
  const wire::ActionPrompt* prompt() const { return prompt_ ? &*prompt_ : nullptr; }
  std::vector<int> ready_men() const;
  std::optional<int> chosen() const { return chosen_; }
  bool shoving() const { return shoving_; }
  bool committed() const { return chosen_ || shoving_; }

  // One cursor serves every device. It is on a man until the player is committed, and then on a
  // tag. The mouse may be off it.
  std::optional<int> pointed_man() const { return man_; }
  std::optional<DeedTag> pointed_tag(const LineUp& lines) const;
  std::optional<Point> cursor(const LineUp& lines) const;
  bool hovering() const { return hovering_; }
  // Those of the shove, or of the chosen man, or else of the one at the cursor.
  std::vector<DeedTag> tags(const LineUp& lines) const;
  // Whom the cursor is about: the target of a strike, and otherwise the man himself.
  std::optional<int> subject(const LineUp& lines) const;

  void step(const LineUp& lines, Point way);
  // On to the next tag, or to the next man who can still act.
  void cycle(const LineUp& lines, int by);
  PhalanxOrder confirm(const LineUp& lines);
  void cancel();
  void toggle_shove();
  // For the chosen man.
  PhalanxOrder hold() const;

  void hover(const LineUp& lines, std::optional<Point> at);
  PhalanxOrder press(const LineUp& lines);

 private:
  // The cursor starts on his best strike, or else on Hold.
  void choose(const LineUp& lines, int man);

  std::optional<wire::ActionPrompt> prompt_;
  std::optional<int> chosen_;
  bool shoving_ = false;
  std::optional<int> man_;
  int tag_ = 0;
  bool hovering_ = false;
  std::optional<int> under_mouse_;
};

}  // namespace othismos
