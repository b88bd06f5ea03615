// The options of a prompt, as labels on the board.
#pragma once

#include "client/modules/phalanx/line_up.h"

namespace othismos {

inline constexpr std::array deed_names{"",     "Sword",  "Spear",      "Javelin", "Swap",
                                       "Move", "Heal",   "Hold",       "Bash",    "Cover",
                                       "Push", "Steady", "Close ranks"};

// Something that could be done, and the label on the board that offers it.
struct DeedTag {
  // "strike:MAN", "bash:MAN", "cover:MAN", "steady:MAN", "swap:MAN", "heal:MAN", "move:FILE",
  // "push", "hold" or "shove:FILE"
  std::string name;
  std::string label;
  Box box;
  Box reach;  // The mouse finds it anywhere here, unless it is on another's box.
  const wire::ActOption* act = nullptr;
  const wire::ShoveOption* shove = nullptr;
  Point aim;  // The place, or the seam, that it labels.

  wire::Act::Deed deed() const { return act ? act->act().deed() : wire::Act::NO_DEED; }
  bool hostile() const { return shove || act->has_strike() || deed() == wire::Act::BASH; }
};

// Whether the target of that deed is a man.
bool aims_at_man(wire::Act::Deed deed);

// All that the man may do but call, in the order of the buttons. They point into the prompt.
std::vector<DeedTag> tags_of_man(const wire::ActionPrompt& prompt, const LineUp& lines, int man);
std::vector<DeedTag> tags_of_shoves(const wire::ActionPrompt& prompt, const LineUp& lines);

// The index of the one to offer first: the likeliest to kill, hit or break in, or else a hold.
int likeliest_of(const std::vector<DeedTag>& tags);

}  // namespace othismos
