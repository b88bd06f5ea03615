#pragma once

#include "client/link/projector.h"
#include "client/ui/widgets.h"

namespace othismos {

// A row of a replay's controls. Its track is named "seek".
Element replay_bar(const View& view, Projector& projector);

}  // namespace othismos
