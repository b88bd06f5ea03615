#pragma once

#include "client/modules/module.h"

namespace othismos {

// A hero's scores, figures and spells.
void paint_hero(Ui& ui, Box box, const wire::HeroView& hero, const Lore& lore);

}  // namespace othismos
