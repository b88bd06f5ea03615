// The figure for a unit, a hero or a drawing, and the medallions that show it.
#pragma once

#include "client/figures/figure_painting.h"
#include "client/figures/figure_set.h"
#include "client/paint/ornament.h"
#include "client/state/lore.h"

namespace othismos {

using FigurePointer = std::shared_ptr<const Figure>;

// Which weapon a hero holds. One who lacks it holds the other.
enum class Held { melee, missile };

// None of these is null. The figure for an unknown drawing has no limbs, and paints nothing.
FigurePointer figure_of(const wire::Sheet& sheet, const Lore& lore, Held held = Held::melee);
// The leader of a company, or a pursuer.
FigurePointer figure_of(const wire::Force& force, const Lore& lore);
FigurePointer figure_of(const std::string& drawing, const Lore& lore);
FigurePointer figure_of(const Costume& costume, const Lore& lore);

inline Ink ink_of(Livery livery) { return livery == Livery::ours ? Ink::black : Ink::red; }

// Its bust, on a disc or an octagon.
void medallion(Canvas& canvas, const Figure& figure, Livery livery, Box box, const Look& look = {});
// At full length, on its own ground.
void portrait(Canvas& canvas, const Figure& figure, Livery livery, Box box,
              const Posture& posture = {});

}  // namespace othismos
