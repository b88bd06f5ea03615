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
  // The option that the forecast tells of, and those that the board shows with it.
  std::optional<DeedTag> aim(bool by_mouse) const;
  std::vector<DeedTag> shown_tags(bool by_mouse) const;
  // The file whose gauge or ground is pointed at.
  std::optional<int> pointed_file(bool by_mouse) const;
  // In each frame in which the button of that deed is pointed at.
  void glance_at(wire::Act::Deed deed) { glanced_ = glancing_ = deed; }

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
  std::optional<int> file_under_mouse_;
  std::optional<wire::Act::Deed> glanced_;
  std::optional<wire::Act::Deed> glancing_;  // Since the last frame.
};

}  // namespace othismos
