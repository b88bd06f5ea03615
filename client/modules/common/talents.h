// A talent, wherever one is listed; and the nudge for a hero who has some to choose.
#pragma once

#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

// Its icon, name, words and figures.
Element talent_entry(const Lore::Entry& talent, float opacity = 1);

// Named "waiting:HERO". Nothing if the hero has no choice to make.
Element choices_badge(const wire::HeroView& hero);
// A button that leads to the camp, with a star and a tip if any of its living heroes has a choice
// to make. `camp` may be null.
Element nudged_to_camp(Element button, const wire::Camp* camp);

}  // namespace othismos
