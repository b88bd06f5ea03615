#pragma once

#include "client/modules/module.h"
#include "client/state/joined_match.h"

namespace othismos {

// The side's quests, where each leads, and all that has befallen it.
class Journal : public Module {
 public:
  explicit Journal(const JoinedMatch& joined) : joined_(joined) {}

  std::optional<Screen> draw(Ui& ui) override;

 private:
  // Returns the one that is chosen, or null if there are none.
  const wire::Quest* draw_quests(Ui& ui, Box box);
  void draw_steps(Ui& ui, Box box, const wire::Quest& quest);
  void paint_markers(Canvas& canvas, Box box, const wire::Quest* chosen) const;
  void draw_notes(Ui& ui, Box box);

  const JoinedMatch& joined_;
  std::string quest_;
  int first_quest_ = 0;
  int first_step_ = 0;
  int first_note_ = 0;
};

}  // namespace othismos
