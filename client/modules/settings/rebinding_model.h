// The choice of a new control for an action.
#pragma once

#include "client/input/bindings.h"

namespace othismos {

struct ActionGroup {
  const char* title;
  std::vector<Action> actions;
};

// Every action is in one.
const std::vector<ActionGroup>& action_groups();

class Rebinding {
 public:
  // The control that goes back can be given to `confirm`, which leaves no other way out.
  static constexpr float patience_seconds = 6;

  // The keyboard stands for the mouse too.
  struct Awaited {
    Action action;
    Device device;
    float seconds_left = patience_seconds;
  };

  explicit Rebinding(Bindings& bindings) : bindings_(bindings) {}

  const std::optional<Awaited>& awaited() const { return awaited_; }
  void begin(Action action, Device device) { awaited_ = {action, device}; }
  void cancel() { awaited_.reset(); }
  void update(float seconds);

  // The control that goes back, or one of another device, leaves the binding as it is. The action's
  // present control unbinds it.
  struct Outcome {
    std::string words;  // What else changed or would change, or why nothing did. It may be empty.
    bool refused = false;
    // In place of a change that leaves other actions with no control, until the player agrees.
    std::optional<Bindings> proposed;
  };
  Outcome take(const Control& control, PadLettering lettering);
  // Without these a player could not get back here to mend it.
  bool can_unbind() const;
  void unbind();

  // "Esc, Right click". Empty if it has none.
  std::string controls_of(Action action, Device device, PadLettering lettering) const;
  bool as_usual() const { return bindings_ == Bindings(); }
  void restore_usual() { bindings_ = {}; }

 private:
  Bindings& bindings_;
  std::optional<Awaited> awaited_;
};

}  // namespace othismos
