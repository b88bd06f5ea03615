// The layers of a chunk, from the lowest up.
#pragma once

#include "client/modules/ground/land_bake.h"

namespace othismos {

void bake_soil(LandBake& bake);
void bake_roads(LandBake& bake);
// The ground of forest, brush and vines.
void bake_undergrowth(LandBake& bake);
void bake_water(LandBake& bake);
void bake_paving(LandBake& bake);
void bake_reed_beds(LandBake& bake);
void bake_scree(LandBake& bake);
void bake_hills(LandBake& bake);
void bake_chasms(LandBake& bake);
// What lies under rocks, columns, houses and shrines, and still shows when they fade.
void bake_footings(LandBake& bake);
void bake_bridges(LandBake& bake);
void bake_decks(LandBake& bake);
void bake_cliffs(LandBake& bake);
void bake_walls(LandBake& bake);

}  // namespace othismos
