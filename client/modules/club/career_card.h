// A player's rating in one mode, with its graph.
#pragma once

#include "client/ui/widgets.h"
#include "proto/wire.h"

namespace othismos {

// It is named "career:MODE".
Element career_card(const wire::Career& career);

}  // namespace othismos
