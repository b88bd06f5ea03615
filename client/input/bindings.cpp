#include "client/input/bindings.h"

namespace othismos {
namespace {

// Two that usually share a control are meant to: only one of them has a use at any moment.
bool clash(Action a, Action b, Device device) {
  static const Bindings usual;
  const std::optional<Control> control = usual.control_of(a, device);
  return overlap(entry_of(a).scope, entry_of(b).scope) &&
         (!control || control != usual.control_of(b, device));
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
  // A replay shows a match's screens, whose orders must not take the buttons of its bar.
  std::ranges::stable_partition(
      actions, [](Action action) { return entry_of(action).scope == Scope::replay; });
  // Some layouts need Shift for their digits, so where it has no meaning of its own it is ignored.
  const auto* chord = std::get_if<Chord>(&control);
  if (!actions.empty() || !chord || !chord->shift) return actions;
  return actions_of(Chord{chord->key, false, chord->control});
}

std::vector<Action> Bindings::bind(Action action, const Control& control) {
  const Device device = device_of(control);
  const std::optional<Control> given_up = control_of(action, device);
  if (given_up == control) return {};
  // What is displaced may in turn displace others, the opposite way.
  std::vector<std::pair<Action, std::optional<Control>>> moves{{action, control}};
  for (std::size_t next = 0; next < moves.size(); ++next) {
    const auto [mover, taken] = moves[next];
    for (const ActionEntry& other : all_actions()) {
      const auto moved = [&](const auto& move) { return move.first == other.action; };
      if (taken && control_of(other.action, device) == taken &&
          clash(mover, other.action, device) && std::ranges::none_of(moves, moved))
        moves.emplace_back(other.action, control_of(mover, device));
    }
  }
  std::vector<Action> displaced;
  for (const auto& [mover, taken] : moves) {
    set(mover, device, taken);
    if (mover != action) displaced.push_back(mover);
  }
  return displaced;
}

void Bindings::set(Action action, Device device, const std::optional<Control>& control) {
  controls_.erase({action, device});
  if (control) controls_.emplace(std::pair(action, device), *control);
}

}  // namespace othismos
