#pragma once

#include "client/state/joined_match.h"
#include "client/ui/widgets.h"

namespace othismos {

// The card that talks a player through a lesson, named "guide". Nothing if no step is left.
Element lesson_guide(const View& view, JoinedMatch& joined);

}  // namespace othismos
