// What the board shows of the player's choices.
#pragma once

#include "client/modules/battle/orders.h"

namespace othismos {

// These lie under the props and the units.
void paint_zones(const Field& field);
void paint_choices(const Field& field, const Orders& orders, const Plan& plan);
// Of the enemy under the cursor, or else of them all.
void paint_danger(const Field& field, const wire::Danger& danger, std::optional<int> cursor);

// These lie over the props and under the units.
void paint_traps(const Field& field);
void paint_route(const Field& field, int unit, const Move& move);

// These lie over everything.
void paint_targets(const Field& field, const Orders& orders, const Plan& plan);

}  // namespace othismos
