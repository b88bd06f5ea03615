#include "client/modules/battle/deployment.h"

namespace othismos {

SkirmishDeployment::SkirmishDeployment(const wire::DeployPrompt& prompt)
    : cells_(prompt.cells().begin(), prompt.cells().end()),
      work_cells_(prompt.work_cells().begin(), prompt.work_cells().end()),
      works_(prompt.suggested_works()) {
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

bool SkirmishDeployment::has_work_on(int cell) const {
  return std::ranges::count(works_.stakes(), cell) + std::ranges::count(works_.traps(), cell) > 0;
}

// It changes places with any that is there.
void SkirmishDeployment::move_work(int from, int to) {
  for (auto* cells : {works_.mutable_stakes(), works_.mutable_traps()}) {
    for (int& cell : *cells) {
      if (cell == from || cell == to) cell = from + to - cell;
    }
  }
}

void SkirmishDeployment::choose(int cell) {
  if (const auto from = std::exchange(lifted_work_, std::nullopt)) {
    if (work_cells_.contains(cell)) move_work(*from, cell);
    return;
  }
  if (!lifted_ && has_work_on(cell)) {
    lifted_work_ = cell;
    return;
  }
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
  if (!work_cells_.empty()) *command.mutable_deploy()->mutable_works() = works_;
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
  if (lifted_work_) return work_cells_;
  std::set<int> cells(works_.stakes().begin(), works_.stakes().end());
  cells.insert(works_.traps().begin(), works_.traps().end());
  for (const auto& [unit, cell] : places_) cells.insert(cell);
  return cells;
}

}  // namespace othismos
