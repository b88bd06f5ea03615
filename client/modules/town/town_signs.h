// The names of those who can be visited, and the marks of those who have news.
#pragma once

#include "client/modules/town/town_folk.h"

namespace othismos {

// The first of those places that covers nothing in `taken`; or else the first.
Box place_for_tag(const std::vector<Box>& places, const std::vector<Box>& taken);

void paint_town_signs(Canvas& canvas, const TownBoard& town, const Board& board,
                      const std::vector<Townsman>& everyone);

}  // namespace othismos
