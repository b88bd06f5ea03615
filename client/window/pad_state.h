// Makes presses of one gamepad's buttons, sticks and triggers. It needs neither SDL nor a clock.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/input/events.h"

namespace othismos {

// In the order of SDL's.
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

class PadState {
 public:
  void press(PadButton button);
  void release(PadButton button);
  // From -1 to 1, rightwards or downwards. A trigger's is from 0.
  void move(PadAxis axis, float value);
  // The presses since the last call, or else a repeat of what is held, if one is due.
  std::vector<Pressed> take(float seconds);
  // What is held now repeats no more.
  void stop_repeating() { repeating_.reset(); }

 private:
  // `held` is the direction or the trigger that counts as down.
  void change(std::optional<PadButton>& held, std::optional<PadButton> now);

  std::array<float, 6> axes_{};
  std::optional<PadButton> left_stick_;
  std::optional<PadButton> right_stick_;
  std::optional<PadButton> left_trigger_;
  std::optional<PadButton> right_trigger_;
  std::vector<Pressed> presses_;
  std::optional<PadButton> repeating_;
  float until_repeat_ = 0;
};

}  // namespace othismos
