// Who moves the camera: the action, or the player's mouse.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/modules/battle/camera.h"

namespace othismos {

class CameraSteering {
 public:
  struct Moment {
    float seconds = 0;
    bool still = false;
    bool prompted = false;  // The player could give an order.
    float speed = 1;        // How many of those seconds are played in a real one.
  };

  explicit CameraSteering(const BattleModel& model) : model_(model) {}

  Board board(const CameraFrame& frame) const { return camera_.board(model_.view().ground, frame); }
  // Where it is, while it is over the board.
  std::optional<Point> mouse() const { return mouse_; }

  void update(const CameraFrame& frame, const Moment& moment);
  // Returns whether the mouse is dragging the map.
  bool note(const Pointer& pointer, const CameraFrame& frame);
  // The press that was just noted chose nothing, so it may begin a drag.
  void grab() { grabbed_at_ = mouse_; }
  // About the mouse, or else the cursor.
  void zoom(int way, const CameraFrame& frame);
  // The action has moved on, or the keys have moved the cursor, so a pan is over.
  void resume() { panned_ = false; }

 private:
  bool about_to_click(const CameraFrame& frame) const;

  const BattleModel& model_;
  BattleCamera camera_;
  std::optional<Point> mouse_;
  std::optional<Point> grabbed_at_;
  float resting_seconds_ = 0;
  bool dragging_ = false;
  bool panned_ = false;
};

}  // namespace othismos
