#include "client/modules/battle/deployment.h"

#include "client/modules/battle/tokens.h"

namespace othismos {

Deployment::Deployment(const wire::DeployPrompt& prompt)
    : cells_(prompt.cells().begin(), prompt.cells().end()) {
  for (const wire::Placement& one : prompt.suggested()) places_[one.unit()] = one.cell();
}

void Deployment::choose(int cell) {
  const auto there = unit_on(cell);
  if (lifted_ && cells_.contains(cell)) {
    const int left = std::exchange(places_[*lifted_], cell);
    if (there) places_[*there] = left;
  }
  lifted_ = lifted_ ? std::nullopt : there;
}

std::optional<int> Deployment::unit_on(int cell) const {
  for (const auto& [unit, place] : places_) {
    if (place == cell) return unit;
  }
  return std::nullopt;
}

void Deployment::follow(const wire::DeployPrompt& prompt) {
  cells_ = {prompt.cells().begin(), prompt.cells().end()};
  for (auto& [unit, cell] : places_) {
    if (cells_.contains(cell)) continue;
    for (const wire::Placement& one : prompt.suggested()) {
      if (!cells_.contains(cell) && !unit_on(one.cell())) cell = one.cell();
    }
    displaced_ = true;
  }
}

void Deployment::paint(const Field& field) const {
  for (const auto& [unit, cell] : places_) {
    const Point spot = field.board.centre(cell) - Point(0, lifted_ == unit ? 8 : 0);
    if (lifted_ == unit) field.canvas.draw("ring", field.board.sized(spot, 96));
    paint_token(field, field.unit(unit), {spot, field.unit(unit).facing()});
  }
}

Order Deployment::draw_bar(Ui& ui) const {
  ui.canvas.text(lifted_ ? "Now choose its tile."
                 : displaced_
                     ? "An ally has taken a tile, so your hero has moved. Look before you begin."
                     : "To move a hero, choose it, then a lit tile.",
                 {20, 701}, {17});
  const Button begin{.label = "Begin the battle", .lit = true, .key = Key::E, .key_name = "E"};
  if (!ui.button({701, 688, 220, 27}, begin)) return std::nullopt;
  wire::SkirmishCommand command;
  for (const auto& [unit, cell] : places_) {
    wire::Placement& placement = *command.mutable_deploy()->add_placements();
    placement.set_unit(unit);
    placement.set_cell(cell);
  }
  return command;
}

}  // namespace othismos
