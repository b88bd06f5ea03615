// Which controls ask for which actions.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "client/input/catalogue.h"
#include "client/input/controls.h"

namespace othismos {

// An action has at most one control on each device.
class Bindings {
 public:
  // The usual ones.
  Bindings();

  std::optional<Control> control_of(Action action, Device device) const;
  // A replay's first, and then in the order of their enum.
  std::vector<Action> actions_of(const Control& control) const;
  // An action that had the control, and that can be on offer at the same time, gets this one's in
  // exchange. Returns those that did.
  std::vector<Action> bind(Action action, const Control& control);
  // With no exchange. No control unbinds it.
  void set(Action action, Device device, const std::optional<Control>& control);

  bool operator==(const Bindings&) const = default;

 private:
  std::map<std::pair<Action, Device>, Control> controls_;
};

}  // namespace othismos
