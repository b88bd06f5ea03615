// The borders and medallions that give every screen the same hand.
#pragma once

#include "client/paint/canvas.h"

namespace othismos {

// Ours are black figures on a disc, and theirs red on an octagon: shape tells them apart too.
enum class Livery { ours, theirs };

void meander(Canvas& canvas, Box box, Colour colour);

// Two shield walls on a terracotta band. They meet when `apart` is 0, and at 1 have left it.
void frieze(Canvas& canvas, Box band, float apart);

// What a medallion has under its figure.
void medallion_ground(Canvas& canvas, Livery livery, Box box, Colour tint);
void medallion(Canvas& canvas, const std::string& figure, Livery livery, Box box,
               const Look& look = {});

// A figure at full length, on its own ground. `paint` is given the square that it should fill.
void portrait(Canvas& canvas, Livery livery, Box box, const std::function<void(Box)>& paint);
void portrait(Canvas& canvas, const std::string& figure, Livery livery, Box box);

// A bar of `most` notches, or ten if there would be more.
void gauge(Canvas& canvas, Box box, int value, int most, Colour colour);

// A label on a small flag that points down at `tip`.
void pennant(Canvas& canvas, Point tip, const std::string& words, Colour colour = palette::wine);

// Marks where a quest leads: a star for the main one, and a smaller diamond for any other.
void quest_badge(Canvas& canvas, Point at, bool main);
// Text that reads on any ground.
void outlined(Canvas& canvas, const std::string& words, Point at, const Type& type);

}  // namespace othismos
