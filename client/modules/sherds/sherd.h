#pragma once

#include "client/paint/ornament.h"
#include "proto/wire.h"

namespace othismos {

// A card: its figure, with a rank on each side. A narrow box shows it turning over.
void paint_sherd(Canvas& canvas, const wire::Card& card, Livery livery, Box box, float opacity = 1);

}  // namespace othismos
