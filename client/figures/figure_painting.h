// Paints a figure: posed and at full length, or as a bust.
#pragma once

#include "client/figures/figure.h"
#include "client/paint/canvas.h"

namespace othismos {

enum class Ink { black, red };

// Where and how a figure stands.
struct Stance {
  Point feet;
  float stature = 84;  // How tall a man would be. Each new one has the figure drawn again.
  bool leftward = false;
  Ink ink = Ink::black;
  Colour tint;
  // The line round it. With none, a black figure's is light and a red one's dark.
  std::optional<Colour> outline;
  Colour flash{.opacity = 0};  // Its whole silhouette, over it.
  Affine pose;                 // Of the whole, about its feet: a lean, or a squash.
};

// Has its parts drawn. Returns whether they all are: until then, painting it shows nothing.
bool prepare_figure(Canvas& canvas, const Figure& figure, const Stance& stance);
void paint_figure(Canvas& canvas, const Figure& figure, const Posture& posture,
                  const Stance& stance);

// Its view box on the screen, which is a little larger than it is.
Box box_of(const Figure& figure, const Stance& stance);
// Where that part's joint is, or for a shield its blazon. Without it, the middle of the figure.
Point joint_of(const Figure& figure, const Posture& posture, const Stance& stance,
               const std::string& part);

enum class BustShape { square, round };

// Its head and shoulders at rest, in a square box.
void paint_bust(Canvas& canvas, const Figure& figure, Ink ink, Box box, BustShape shape,
                const Look& look = {});

// A stance in which that part of the figure, such as its `view` or its `bust`, fits the box.
Stance stance_showing(Box part, Box box, bool leftward = false);

}  // namespace othismos
