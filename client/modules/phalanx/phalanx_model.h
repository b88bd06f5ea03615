// A phalanx battle as the player has it: what is shown, and the choice that is being made.
#pragma once

#include "client/link/link.h"
#include "client/modules/phalanx/arrangement.h"
#include "client/modules/phalanx/march.h"
#include "client/modules/phalanx/script.h"
#include "client/modules/phalanx/turn.h"

namespace othismos {

class PhalanxModel {
 public:
  // Takes up the feed's prompt once the scene has caught up, and moves the men on.
  void follow(const Feed& feed, float seconds, bool still);

  // With the arrangement in hand, if there is one.
  LineUp lines() const { return {arranged_ ? *arranged_ : scene.view(), side_}; }
  const LineMarch& march() const { return march_; }
  std::optional<ReserveBench> bench() const;
  // Where the cursor is. With the mouse it is nowhere unless that is on something.
  std::optional<Point> cursor(bool by_mouse) const;
  // The man whom the card tells of.
  std::optional<int> subject(bool by_mouse) const;
  void attend_to(int man) { attended_ = man; }

  // These go to the arrangement or to the turn, whichever is in hand.
  void step(Point way);
  void cycle(int by);
  PhalanxOrder confirm();
  bool can_cancel() const;
  void cancel();
  void hover(std::optional<Point> at);
  PhalanxOrder press();

  Scene<PhalanxScript> scene;
  PhalanxTurn turn;
  std::optional<Arrangement> arrangement;

 private:
  void follow_prompt(const Feed& feed);
  std::optional<int> cursor_subject() const;

  int side_ = 0;
  std::uint64_t prompted_ = 0;  // The sequence of the prompt that the turn answers.
  std::optional<PhalanxView> arranged_;
  LineMarch march_;
  std::optional<int> attended_;  // The last to be pointed at or struck.
};

// What is known of a wall's next shove. Only a prompt can say that one is open, so that is the
// wall's own prompt, or null.
std::string shove_outlook(const wire::Wall& wall, const wire::ActionPrompt* prompt);

}  // namespace othismos
