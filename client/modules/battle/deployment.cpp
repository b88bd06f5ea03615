#include "client/modules/battle/deployment.h"

namespace othismos {

SkirmishDeployment::SkirmishDeployment(const wire::DeployPrompt& prompt)
    : cells_(prompt.cells().begin(), prompt.cells().end()) {
  for (const wire::Placement& one : prompt.suggested()) places_[one.unit()] = one.cell();
}

void SkirmishDeployment::follow(const wire::DeployPrompt& prompt) {
  cells_ = {prompt.cells().begin(), prompt.cells().end()};
  for (auto& [unit, cell] : places_) {
    if (cells_.contains(cell)) continue;
    for (const wire::Placement& one : prompt.suggested()) {
      if (!cells_.contains(cell) && !unit_on(one.cell())) cell = one.cell();
    }
    displaced_ = true;
  }
}

void SkirmishDeployment::choose(int cell) {
  const auto there = unit_on(cell);
  if (lifted_ && cells_.contains(cell)) {
    const int left = std::exchange(places_[*lifted_], cell);
    if (there) places_[*there] = left;
  }
  lifted_ = lifted_ ? std::nullopt : there;
}

wire::SkirmishCommand SkirmishDeployment::command() const {
  wire::SkirmishCommand command;
  for (const auto& [unit, cell] : places_) {
    wire::Placement& placement = *command.mutable_deploy()->add_placements();
    placement.set_unit(unit);
    placement.set_cell(cell);
  }
  return command;
}

std::optional<int> SkirmishDeployment::unit_on(int cell) const {
  for (const auto& [unit, place] : places_) {
    if (place == cell) return unit;
  }
  return std::nullopt;
}

std::set<int> SkirmishDeployment::choices() const {
  if (lifted_) return cells_;
  std::set<int> cells;
  for (const auto& [unit, cell] : places_) cells.insert(cell);
  return cells;
}

}  // namespace othismos
