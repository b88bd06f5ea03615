#pragma once

#include "client/modules/town/counter_model.h"
#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

// What the parts of a counter are built from.
struct CounterProps {
  const View& view;
  CounterModel& model;
  CounterVisit visit;
  const Lore& lore;
  std::function<void(const wire::TownCommand&)> send;
};

// A modal layer, named "counter". `way_out` is the label of the button that leaves it.
Element counter_page(const CounterProps& props, const std::string& way_out);

}  // namespace othismos
