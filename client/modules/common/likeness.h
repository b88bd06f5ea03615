// Elements that show a figure: small in a list, at full length, or large and speaking.
#pragma once

#include "client/modules/common/figures.h"
#include "client/modules/common/speech.h"
#include "client/ui/widgets.h"

namespace othismos {

Element bust_medallion(FigurePointer figure, Livery livery, Em side, float opacity = 1);
// It idles, and has no size of its own.
Element standing_portrait(const View& view, FigurePointer figure, Livery livery);

// A moving bust in a round border, as in the bowl of a cup. It hides its corners with the colour of
// a panel, and so must lie on one.
Element tondo(const View& view, FigurePointer figure, Livery livery, const Speech& speech, Em side);

// A cream slab for what is said, with a tail towards the speaker over it.
Element speech_slab(Element words);

}  // namespace othismos
