#include "client/window/pad_state.h"

namespace othismos {
namespace {

// The gap between these keeps a trembling thumb from pressing again and again.
constexpr float pushed = 0.55F;
constexpr float let_go = 0.35F;

constexpr float first_repeat = 0.4F;
constexpr float later_repeats = 0.1F;

using Directions = std::array<PadButton, 4>;

// A stick points one way at a time, and keeps to it until it has come back that far.
std::optional<PadButton> direction_of(Point stick, const Directions& directions,
                                      std::optional<PadButton> held) {
  const std::array pushes{-stick.y, stick.y, -stick.x, stick.x};
  std::size_t furthest = 0;
  for (std::size_t way = 0; way < pushes.size(); ++way) {
    if (held == directions.at(way) && pushes.at(way) > let_go) return held;
    if (pushes.at(way) > pushes.at(furthest)) furthest = way;
  }
  return pushes.at(furthest) > pushed ? std::optional(directions.at(furthest)) : std::nullopt;
}

std::optional<PadButton> pull_of(float value, PadButton trigger, bool held) {
  return value > (held ? let_go : pushed) ? std::optional(trigger) : std::nullopt;
}

bool repeats_while_held(PadButton button) {
  using enum PadButton;
  return button >= up || (button >= left_shoulder && button <= right_trigger);
}

}  // namespace

void PadState::press(PadButton button) {
  presses_.push_back({button});
  repeating_ = repeats_while_held(button) ? std::optional(button) : std::nullopt;
  until_repeat_ = first_repeat;
}

void PadState::release(PadButton button) {
  if (repeating_ == button) repeating_.reset();
}

void PadState::move(PadAxis axis, float value) {
  using enum PadButton;
  axes_.at(static_cast<std::size_t>(axis)) = value;
  const auto [left_x, left_y, right_x, right_y, left_pull, right_pull] = axes_;
  constexpr Directions cross{up, down, left, right};
  constexpr Directions second{right_stick_up, right_stick_down, right_stick_left,
                              right_stick_right};
  change(left_stick_, direction_of({left_x, left_y}, cross, left_stick_));
  change(right_stick_, direction_of({right_x, right_y}, second, right_stick_));
  change(left_trigger_, pull_of(left_pull, left_trigger, left_trigger_.has_value()));
  change(right_trigger_, pull_of(right_pull, right_trigger, right_trigger_.has_value()));
}

std::vector<Pressed> PadState::take(float seconds) {
  if (!presses_.empty() || !repeating_) return std::exchange(presses_, {});
  until_repeat_ -= seconds;
  if (until_repeat_ > 0) return {};
  // One at most, so that a slow frame does not throw the focus past its mark.
  until_repeat_ = later_repeats;
  return {{*repeating_, true}};
}

void PadState::change(std::optional<PadButton>& held, std::optional<PadButton> now) {
  if (held == now) return;
  if (held) release(*held);
  if (now) press(*now);
  held = now;
}

}  // namespace othismos
