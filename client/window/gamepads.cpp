#include "client/window/gamepads.h"

#include <SDL.h>

#include <iostream>

namespace othismos {
namespace {

constexpr std::array<std::pair<SDL_GameControllerButton, PadButton>, 14> sdl_buttons{{
    {SDL_CONTROLLER_BUTTON_A, PadButton::south},
    {SDL_CONTROLLER_BUTTON_B, PadButton::east},
    {SDL_CONTROLLER_BUTTON_X, PadButton::west},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::north},
    {SDL_CONTROLLER_BUTTON_BACK, PadButton::select},
    {SDL_CONTROLLER_BUTTON_START, PadButton::start},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::left_shoulder},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::right_shoulder},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::left_stick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::right_stick},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
}};

// How the virtual pad makes a press of what is no button.
struct AxisPush {
  PadButton button;
  SDL_GameControllerAxis axis;
  Sint16 pushed;
  Sint16 at_rest = 0;
};

constexpr std::array<AxisPush, 6> axis_pushes{{
    {PadButton::left_trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX, INT16_MIN},
    {PadButton::right_trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX, INT16_MIN},
    {PadButton::right_stick_up, SDL_CONTROLLER_AXIS_RIGHTY, INT16_MIN},
    {PadButton::right_stick_down, SDL_CONTROLLER_AXIS_RIGHTY, INT16_MAX},
    {PadButton::right_stick_left, SDL_CONTROLLER_AXIS_RIGHTX, INT16_MIN},
    {PadButton::right_stick_right, SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX},
}};

PadLettering lettering_of(SDL_GameControllerType type) {
  switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadLettering::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadLettering::nintendo;
    default: return PadLettering::xbox;
  }
}

void read_button(PadState& state, const SDL_ControllerButtonEvent& event) {
  for (const auto& [theirs, ours] : sdl_buttons) {
    if (theirs != event.button) continue;
    event.state == SDL_PRESSED ? state.press(ours) : state.release(ours);
  }
}

}  // namespace

struct Gamepads::Pad {
  std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller{
      nullptr, SDL_GameControllerClose};
  PadState state;
};

Gamepads::Gamepads() {
  // Or Ctrl+C and SIGTERM would become events that nobody reads.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // The window is not SDL's, so it can't tell the foreground from the background.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  // By place: the south button confirms, whichever letter is on it.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  started_ = SDL_Init(SDL_INIT_GAMECONTROLLER) == 0;
  if (!started_) std::cerr << "Gamepads can't be used: " << SDL_GetError() << '\n';
}

Gamepads::~Gamepads() {
  pads_.clear();
  SDL_Quit();
}

std::vector<Pressed> Gamepads::poll(float seconds) {
  read_events();
  std::vector<Pressed> all;
  for (const auto& [instance, pad] : pads_) {
    for (const Pressed& pressed : pad->state.take(seconds)) {
      all.push_back(pressed);
      lettering_ = lettering_of(SDL_GameControllerGetType(pad->controller.get()));
    }
  }
  return all;
}

void Gamepads::stop_repeating() {
  for (const auto& [instance, pad] : pads_) pad->state.stop_repeating();
}

void Gamepads::tap_virtual(PadButton button) {
  if (virtual_ < 0) {
    virtual_ = SDL_JoystickGetDeviceInstanceID(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    // Once to open it, and once for SDL to learn where its axes rest.
    read_events();
    read_events();
  }
  SDL_Joystick* joystick = SDL_JoystickFromInstanceID(virtual_);
  if (joystick == nullptr)
    throw std::runtime_error(std::string("There is no virtual gamepad: ") + SDL_GetError());
  for (const bool down : {true, false}) {
    for (const auto& [theirs, ours] : sdl_buttons) {
      if (ours == button) SDL_JoystickSetVirtualButton(joystick, theirs, down ? 1 : 0);
    }
    for (const AxisPush& push : axis_pushes) {
      if (push.button == button)
        SDL_JoystickSetVirtualAxis(joystick, push.axis, down ? push.pushed : push.at_rest);
    }
    read_events();
  }
}

void Gamepads::read_events() {
  for (SDL_Event event; started_ && SDL_PollEvent(&event) != 0;) read(event);
}

void Gamepads::read(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: return plug_in(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(event.cdevice.which); return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (pads_.contains(event.cbutton.which))
        read_button(pads_.at(event.cbutton.which)->state, event.cbutton);
      return;
    case SDL_CONTROLLERAXISMOTION:
      if (pads_.contains(event.caxis.which))
        pads_.at(event.caxis.which)
            ->state.move(static_cast<PadAxis>(event.caxis.axis),
                         ratio(event.caxis.value, INT16_MAX));
      return;
    default: return;
  }
}

void Gamepads::plug_in(int index) {
  auto pad = std::make_unique<Pad>();
  pad->controller.reset(SDL_GameControllerOpen(index));
  if (pad->controller) pads_.emplace(SDL_JoystickGetDeviceInstanceID(index), std::move(pad));
}

}  // namespace othismos
