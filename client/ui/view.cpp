#include "client/ui/view.h"

namespace othismos {

std::string View::hint(Action action) const {
  // Whoever has a mouse has keys too, and they are the shorter way to say it.
  auto control =
      bindings->control_of(action, device == Device::gamepad ? device : Device::keyboard);
  if (!control && device != Device::gamepad) control = bindings->control_of(action, Device::mouse);
  return control ? label_of(*control, lettering) : "";
}

std::string View::choose_hint() const {
  return device == Device::mouse ? "Click" : hint(Action::confirm);
}

std::string View::hint(Action action, const std::string& what) const {
  const std::string control = hint(action);
  return control.empty() ? "" : control + " " + what + ".";
}

}  // namespace othismos
