// The ground of a match in small, for those who are choosing it or waiting at its table.
#pragma once

#include "client/state/lore.h"
#include "client/ui/canvas.h"

namespace othismos {

void paint_map_card(Canvas& canvas, Box box, const wire::MapView& map, bool monsters,
                    const Lore& lore);
void paint_world_card(Canvas& canvas, Box box, const wire::WorldMap& world);
void paint_pitch_card(Canvas& canvas, Box box, const wire::Pitch& pitch);

inline constexpr std::array order_names{"Agility", "Initiative, by unit", "Initiative, by side"};
inline constexpr std::array tie_break_names{"Highest agility", "Fullest bucket", "By lot"};

}  // namespace othismos
