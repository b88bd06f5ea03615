// A turn in two choices: a man and then what he does, or Othismos and then a file. Between turns
// its cursor still moves among the men and the files, so that their cards can be read.
#pragma once

#include "client/modules/phalanx/deed_tags.h"

namespace othismos {

using PhalanxOrder = std::optional<wire::PhalanxCommand>;

// That man's call to close ranks, or else anyone's. Null if the ranks can't close.
const wire::ActOption* call_in(const wire::ActionPrompt& prompt, std::optional<int> man);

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

  // One cursor serves every device. It is on a man or a file's gauge until the player is committed,
  // and then on a tag. The mouse may be off it.
  std::optional<int> pointed_man() const { return file_ ? std::nullopt : man_; }
  std::optional<int> pointed_file() const { return file_; }
  std::optional<DeedTag> pointed_tag(const LineUp& lines) const;
  std::optional<Point> cursor(const LineUp& lines) const;
  bool hovering() const { return hovering_; }
  // The shoves, or all that the chosen man may do.
  std::vector<DeedTag> options(const LineUp& lines) const;
  std::vector<DeedTag> options(const LineUp& lines, wire::Act::Deed deed) const;
  // Those on the board, which shows one deed at a time: the one at the cursor. With nobody chosen
  // they are the blows of the man there.
  std::vector<DeedTag> tags(const LineUp& lines) const;
  // Whom the cursor is about: the target of a deed, and otherwise the man himself.
  std::optional<int> subject(const LineUp& lines) const;

  void step(const LineUp& lines, Point way);
  // On to the next option of any deed, or to the next man who can still act.
  void cycle(const LineUp& lines, int by);
  PhalanxOrder confirm(const LineUp& lines);
  void cancel();
  void toggle_shove(const LineUp& lines);
  // For the chosen man. A deed with one option is done at once, and any other shows its tags.
  PhalanxOrder take_up(const LineUp& lines, wire::Act::Deed deed);
  const wire::ActOption* call() const { return prompt_ ? call_in(*prompt_, chosen_) : nullptr; }

  void hover(const LineUp& lines, std::optional<Point> at);
  PhalanxOrder press(const LineUp& lines);

 private:
  // The cursor starts on his best strike, or else on Hold.
  void choose(const LineUp& lines, int man);
  void choose_file(const LineUp& lines, int file);
  void point_at(const LineUp& lines, const std::string& tag);

  std::optional<wire::ActionPrompt> prompt_;
  std::optional<int> chosen_;
  bool shoving_ = false;
  std::optional<int> man_;
  std::optional<int> file_;
  int tag_ = 0;  // Among the options.
  bool hovering_ = false;
  std::optional<int> under_mouse_;
};

PhalanxOrder order_to(const wire::Act& act);

}  // namespace othismos
