#include "client/window/pad_state.h"

#include <csignal>

#include "client/window/gamepads.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using PadButtons = std::vector<PadButton>;

PadButtons buttons_in(const std::vector<Pressed>& presses) {
  PadButtons buttons;
  for (const Pressed& pressed : presses) buttons.push_back(std::get<PadButton>(pressed.control));
  return buttons;
}

PadButtons after_moves(PadState& pad, PadAxis axis, const std::vector<float>& values) {
  for (const float value : values) pad.move(axis, value);
  return buttons_in(pad.take(0));
}

TEST_CASE("A stick that drifts presses nothing and one that trembles presses once") {
  PadState pad;
  CHECK(after_moves(pad, PadAxis::left_x, {0.1F, -0.3F, 0.5F}).empty());
  CHECK(after_moves(pad, PadAxis::left_x, {0.6F, 0.5F, 0.6F, 0.4F, 1}) ==
        PadButtons{PadButton::right});
  CHECK(after_moves(pad, PadAxis::left_x, {0.3F, 0.6F, -1}) ==
        PadButtons{PadButton::right, PadButton::left});
}

TEST_CASE("A stick that is pushed aslant keeps to one direction") {
  PadState pad;
  CHECK(after_moves(pad, PadAxis::right_y, {-0.6F}) == PadButtons{PadButton::right_stick_up});
  CHECK(after_moves(pad, PadAxis::right_x, {0.8F}).empty());
  CHECK(after_moves(pad, PadAxis::right_y, {0}) == PadButtons{PadButton::right_stick_right});
}

TEST_CASE("A trigger must come most of the way back before it presses again") {
  PadState pad;
  CHECK(after_moves(pad, PadAxis::left_trigger, {0.5F, 0.6F, 0.4F, 1}) ==
        PadButtons{PadButton::left_trigger});
  CHECK(after_moves(pad, PadAxis::left_trigger, {0.3F, 1}) == PadButtons{PadButton::left_trigger});
}

TEST_CASE("A held direction repeats after a pause until it is let go") {
  PadState pad;
  pad.press(PadButton::down);
  CHECK_FALSE(pad.take(0.2F).at(0).repeated);
  CHECK(pad.take(0.39F).empty());
  CHECK(pad.take(0.02F).at(0).repeated);
  CHECK(pad.take(0.09F).empty());
  CHECK(buttons_in(pad.take(0.02F)) == PadButtons{PadButton::down});
  // However long the frame.
  CHECK(pad.take(5).size() == 1);
  SECTION("let go") { pad.release(PadButton::down); }
  SECTION("the window has lost the focus") { pad.stop_repeating(); }
  CHECK(pad.take(5).empty());
}

TEST_CASE("A held face button never repeats") {
  PadState pad;
  pad.press(PadButton::south);
  CHECK(pad.take(0).size() == 1);
  CHECK(pad.take(5).empty());
}

TEST_CASE("Each control of a pad that is plugged in later comes through SDL as itself") {
  const auto handler_of = [](int signal) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    return action.sa_handler;
  };
  // SDL takes over only a signal that has no handler, and Catch has given this one its own.
  const auto catchs = std::signal(SIGTERM, SIG_DFL);
  Gamepads pads;
  CHECK((handler_of(SIGTERM) == SIG_DFL));
  std::signal(SIGTERM, catchs);
  for (int number = 0; number <= static_cast<int>(PadButton::right_stick_right); ++number) {
    const auto button = static_cast<PadButton>(number);
    pads.tap_virtual(button);
    CHECK(buttons_in(pads.poll(0)) == PadButtons{button});
    CHECK(pads.poll(5).empty());
  }
}

}  // namespace
}  // namespace othismos
