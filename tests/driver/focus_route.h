// Finds a gamepad's way to a widget. It guesses from the boxes where each direction leads, and puts
// each guess right as it learns where the focus really went.
#pragma once

#include <map>
#include <optional>

#include "client/input/events.h"
#include "client/ui/report.h"

namespace othismos {

class FocusRoute {
 public:
  explicit FocusRoute(std::string goal) : goal_(std::move(goal)) {}

  // Nothing once every way has been tried.
  std::optional<PadButton> next(const Report& report) const;
  void learn(const Report& before, PadButton button, const Report& after);

 private:
  std::string goal_;
  std::map<std::pair<std::string, PadButton>, std::string> learnt_;
};

}  // namespace othismos
