#include "client/input/bindings.h"

namespace othismos {
namespace {

// Such a pair is meant to share: only one of the two has a use at any moment.
bool share_as_usual(Action a, Action b, Device device) {
  static const Bindings usual;
  return usual.control_of(a, device) && usual.control_of(a, device) == usual.control_of(b, device);
}

}  // namespace

Bindings::Bindings() {
  for (const ActionEntry& entry : all_actions()) {
    if (entry.key.key != Key::Unknown) set(entry.action, Device::keyboard, entry.key);
    if (entry.pad) set(entry.action, Device::gamepad, *entry.pad);
  }
  set(Action::back, Device::mouse, MouseButton::right);
}

std::optional<Control> Bindings::control_of(Action action, Device device) const {
  const auto found = controls_.find({action, device});
  return found == controls_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Action> Bindings::actions_of(const Control& control) const {
  std::vector<Action> actions;
  for (const auto& [key, bound] : controls_) {
    if (bound == control) actions.push_back(key.first);
  }
  // Some layouts need Shift for their digits, so where it has no meaning of its own it is ignored.
  const auto* chord = std::get_if<Chord>(&control);
  if (!actions.empty() || !chord || !chord->shift) return actions;
  return actions_of(Chord{chord->key, false, chord->control});
}

std::vector<Action> Bindings::bind(Action action, const Control& control) {
  const Device device = device_of(control);
  const std::optional<Control> given_up = control_of(action, device);
  std::vector<Action> displaced;
  if (given_up == control) return displaced;
  for (const ActionEntry& other : all_actions()) {
    if (control_of(other.action, device) != control ||
        share_as_usual(action, other.action, device) ||
        !overlap(other.scope, entry_of(action).scope))
      continue;
    displaced.push_back(other.action);
  }
  set(action, device, control);
  for (const Action other : displaced) set(other, device, given_up);
  return displaced;
}

void Bindings::set(Action action, Device device, const std::optional<Control>& control) {
  controls_.erase({action, device});
  if (control) controls_.emplace(std::pair(action, device), *control);
}

}  // namespace othismos
