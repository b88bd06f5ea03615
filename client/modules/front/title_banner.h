// The game's name over its frieze. The overture ends on the picture with which the menu opens.
#pragma once

#include "client/ui/widgets.h"

namespace othismos {

// `apart` is as for frieze().
Element title_banner(const View& view, float apart = 0, float title_opacity = 1);

}  // namespace othismos
