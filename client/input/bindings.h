// Which controls ask for which actions.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "client/input/actions.h"
#include "client/input/events.h"

namespace othismos {

// Whose letters the gamepad in use has on its buttons.
enum class PadLettering : std::uint8_t { xbox, playstation, nintendo };

// As a player would call it: "E", "Shift+Tab", "Right click", "LB".
std::string label_of(const Control& control, PadLettering lettering = PadLettering::xbox);

// An action has at most one control on each device.
class Bindings {
 public:
  // The usual ones.
  Bindings();

  std::optional<Control> control_of(Action action, Device device) const;
  // In the order of their enum.
  std::vector<Action> actions_of(const Control& control) const;
  // An action that had the control, and that can be on offer at the same time, gets this one's.
  void bind(Action action, const Control& control);

  bool operator==(const Bindings&) const = default;

 private:
  std::map<std::pair<Action, Device>, Control> controls_;
};

}  // namespace othismos
