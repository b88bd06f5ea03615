// The player's arrangement of their units, until it is sent.
#pragma once

#include <set>

#include "client/modules/battle/plan.h"

namespace othismos {

class SkirmishDeployment {
 public:
  using Places = std::map<int, int>;  // From unit to cell.

  explicit SkirmishDeployment(const wire::DeployPrompt& prompt);
  // Takes a later prompt's tiles. A unit whose tile an ally has taken goes to a free one.
  void follow(const wire::DeployPrompt& prompt);

  // Lifts the unit, stake or trap on the cell, or sets the lifted one down there.
  void choose(int cell);
  void put_back() { lifted_ = lifted_work_ = std::nullopt; }
  wire::SkirmishCommand command() const;

  const Places& places() const { return places_; }
  std::optional<int> unit_on(int cell) const;
  std::optional<int> lifted() const { return lifted_; }
  // The cells that can be chosen now.
  std::set<int> choices() const;
  bool displaced() const { return displaced_; }

  const wire::Works& works() const { return works_; }
  // The cell of the stake or the trap that is being moved.
  std::optional<int> lifted_work() const { return lifted_work_; }
  bool carrying() const { return lifted_ || lifted_work_; }

 private:
  bool has_work_on(int cell) const;
  void move_work(int from, int to);

  std::set<int> cells_;
  Places places_;
  std::optional<int> lifted_;
  bool displaced_ = false;
  std::set<int> work_cells_;
  wire::Works works_;
  std::optional<int> lifted_work_;
};

}  // namespace othismos
