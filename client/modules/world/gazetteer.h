// The cards beside the map.
#pragma once

#include "client/modules/world/chart.h"

namespace othismos {

// Of a force if one is pointed at, and otherwise of the ground: the place, or the route.
void paint_gazetteer(const Chart& chart, const Pointed& pointed);

// The player's heroes and levy at a glance, over a hint.
void paint_company(const Chart& chart, const std::string& hint);

void paint_result(const Chart& chart);

}  // namespace othismos
