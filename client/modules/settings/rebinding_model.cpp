#include "client/modules/settings/rebinding_model.h"

#include <fmt/format.h>

namespace othismos {
namespace {

bool is_essential(Action action, Device device) {
  using enum Action;
  constexpr std::array essential{up, down, left, right, confirm, back, menu, buttons, screens};
  return std::ranges::count(essential, action) > 0 && device != Device::mouse &&
         Bindings().control_of(action, device);
}

ActionGroup group_of(const char* title, std::initializer_list<Scope> scopes) {
  ActionGroup group{title};
  for (const ActionEntry& entry : all_actions()) {
    if (std::ranges::count(scopes, entry.scope) > 0) group.actions.push_back(entry.action);
  }
  return group;
}

}  // namespace

const std::vector<ActionGroup>& action_groups() {
  static const std::vector groups{group_of("Anywhere", {Scope::anywhere}),
                                  group_of("Between screens", {Scope::screens}),
                                  group_of("In any match", {Scope::match}),
                                  group_of("In a skirmish", {Scope::skirmish}),
                                  group_of("In a phalanx", {Scope::phalanx}),
                                  group_of("On the map", {Scope::map}),
                                  group_of("In town", {Scope::town, Scope::shop}),
                                  group_of("Cards and tales", {Scope::numbered}),
                                  group_of("In a replay", {Scope::replay})};
  return groups;
}

void Rebinding::update(float seconds) {
  if (!awaited_) return;
  awaited_->seconds_left -= seconds;
  if (awaited_->seconds_left <= 0) cancel();
}

Rebinding::Outcome Rebinding::take(const Control& control, PadLettering lettering) {
  // Shift is pressed before the key that it goes with.
  if (!awaited_ || label_of(control).empty()) return {};
  const Action action = awaited_->action;
  const Device device = device_of(control);
  const bool foreign = (device == Device::gamepad) != (awaited_->device == Device::gamepad);
  const bool present = control == bindings_.control_of(action, device);
  // Players exchange these two, to suit the gamepad that they are used to.
  const bool goes_back = control == bindings_.control_of(Action::back, device) &&
                         action != Action::confirm && action != Action::menu;
  if (present && !foreign) unbind();
  cancel();
  if (foreign || present || goes_back) return {};

  Bindings changed = bindings_;
  std::vector<std::string> changes;
  std::vector<std::string> bereft;
  for (const Action other : changed.bind(action, control)) {
    const auto now = changed.control_of(other, device);
    if (!now && is_essential(other, device))
      return {fmt::format("{} is needed for “{}”. Give that another first.",
                          label_of(control, lettering), entry_of(other).label),
              true};
    const std::string name = fmt::format("“{}”", entry_of(other).label);
    if (now) {
      changes.push_back(fmt::format("{} now has {}.", name, label_of(*now, lettering)));
    } else {
      bereft.push_back(name);
    }
  }
  if (!bereft.empty())
    return {.words = fmt::format("{} is taken from these, and they are left with none: {}.",
                                 label_of(control, lettering), fmt::join(bereft, ", ")),
            .proposed = changed};
  bindings_ = changed;
  return {fmt::to_string(fmt::join(changes, " "))};
}

bool Rebinding::can_unbind() const {
  return awaited_ && !is_essential(awaited_->action, awaited_->device);
}

void Rebinding::unbind() {
  if (!can_unbind()) return;
  bindings_.set(awaited_->action, awaited_->device, std::nullopt);
  if (awaited_->device == Device::keyboard)
    bindings_.set(awaited_->action, Device::mouse, std::nullopt);
  cancel();
}

std::string Rebinding::controls_of(Action action, Device device, PadLettering lettering) const {
  std::vector<std::string> labels;
  if (const auto control = bindings_.control_of(action, device))
    labels.push_back(label_of(*control, lettering));
  const auto click = bindings_.control_of(action, Device::mouse);
  if (click && device == Device::keyboard) labels.push_back(label_of(*click));
  return fmt::to_string(fmt::join(labels, ", "));
}

}  // namespace othismos
