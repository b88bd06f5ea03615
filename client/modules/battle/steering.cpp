#include "client/modules/battle/steering.h"

namespace othismos {

void CameraSteering::update(const CameraFrame& frame, const Moment& moment) {
  // Skipping plays any length of time at once, and the camera must not leap with it.
  const float seconds = std::min(moment.seconds, 0.1F);
  // The camera keeps up with the action, but the player's hand is no faster for that.
  const float real_seconds = std::min(moment.seconds / moment.speed, 0.1F);
  const wire::Ground& ground = model_.view().ground;
  resting_seconds_ += real_seconds;
  if (grabbed_at_) return;
  if (mouse_ && model_.follows_mouse() &&
      camera_.pan(*mouse_, ground, frame, real_seconds, moment.still))
    panned_ = true;
  if (panned_ || (moment.prompted && about_to_click(frame))) return;
  camera_.follow(model_.cells_of_interest(), ground, frame, seconds, moment.still);
}

bool CameraSteering::about_to_click(const CameraFrame& frame) const {
  constexpr float settling_seconds = 0.6F;
  if (!mouse_ || !model_.follows_mouse()) return false;
  if (resting_seconds_ < settling_seconds) return true;
  if (!model_.scene().caught_up()) return false;
  // One that rests on nothing lets the camera go to a unit that is out of sight.
  const Board shown = board(frame);
  return model_.choices().contains(model_.cursor().value_or(-1)) ||
         std::ranges::all_of(model_.cells_of_interest(),
                             [&](int cell) { return frame.clear.holds(shown.centre(cell)); });
}

bool CameraSteering::note(const Pointer& pointer, const CameraFrame& frame) {
  using Kind = Pointer::Kind;
  constexpr float least_drag = 6;
  const bool inside = pointer.kind != Kind::leave && pointer.box.holds(pointer.at);
  mouse_ = inside ? std::optional(pointer.at) : std::optional<Point>();
  if (pointer.kind == Kind::move || pointer.kind == Kind::press) resting_seconds_ = 0;
  if (pointer.kind != Kind::move || !pointer.held) grabbed_at_.reset();
  dragging_ = grabbed_at_ && (dragging_ || (pointer.at - *grabbed_at_).length() > least_drag);
  if (!dragging_ || !grabbed_at_) return false;
  camera_.drag(pointer.at - *grabbed_at_, model_.view().ground, frame);
  grabbed_at_ = pointer.at;
  panned_ = true;
  return true;
}

void CameraSteering::zoom(int way, const CameraFrame& frame) {
  const std::vector<int> cells = model_.cells_of_interest();
  const Point subject = cells.empty() ? frame.clear.centre() : board(frame).centre(cells.back());
  panned_ = mouse_ && model_.follows_mouse();
  camera_.zoom(way, model_.view().ground, frame, panned_ ? mouse_.value_or(subject) : subject);
}

}  // namespace othismos
