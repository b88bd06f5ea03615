// The card that says what a click would bring, in the server's own figures.
#pragma once

#include "client/modules/battle/field.h"
#include "client/modules/battle/plan.h"

namespace othismos {

// With no plan worth a forecast, it tells of the tile under the cursor, and gives the hint.
void paint_forecast(const Field& field, Box box, const Plan& plan, std::optional<int> cursor,
                    const std::string& hint);

}  // namespace othismos
