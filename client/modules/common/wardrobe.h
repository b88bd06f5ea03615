// Which drawings a hero is put together from.
#pragma once

#include "client/modules/common/figures.h"

namespace othismos {

// A piece that the wardrobe lacks is left off, and an unknown body is the first that it has.
Costume costume_of(const wire::Outfit& outfit, const Lore& lore, Held held);

}  // namespace othismos
