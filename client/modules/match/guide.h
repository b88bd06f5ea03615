#pragma once

#include "client/modules/module.h"
#include "client/state/joined_match.h"

namespace othismos {

// The card that talks a player through a lesson. The match must be one.
void draw_guide(Ui& ui, Box box, JoinedMatch& joined);

}  // namespace othismos
