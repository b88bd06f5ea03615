#pragma once

#include "client/modules/battle/orders.h"

namespace othismos {

// The player's arrangement of their units, until it is sent.
class Deployment {
 public:
  explicit Deployment(const wire::DeployPrompt& prompt);

  // Lifts the unit on the cell, or sets the lifted one down there.
  void choose(int cell);
  std::optional<int> unit_on(int cell) const;

  // One on which a unit stands.
  int any_cell() const { return places_.empty() ? 0 : places_.begin()->second; }

  // Takes a later prompt's tiles. A unit whose tile an ally has taken goes to a free one.
  void follow(const wire::DeployPrompt& prompt);

  void paint(const Field& field) const;
  Order draw_bar(Ui& ui) const;

 private:
  std::set<int> cells_;
  std::map<int, int> places_;  // From unit to cell.
  std::optional<int> lifted_;
  bool displaced_ = false;
};

}  // namespace othismos
