#pragma once

#include "client/ui/layer.h"

namespace othismos {

// What stands out in the top layer. Any may be null.
struct Emphasis {
  const Node* highlighted = nullptr;
  const Node* ringed = nullptr;
  const Node* typed_in = nullptr;
  Painter typing;  // Paints the inside of that one.
};

void paint_node(Canvas& canvas, const Node& node, const Emphasis& emphasis);
// Near the node, and on the screen.
void paint_tip(Canvas& canvas, const Node& node, Box screen);

}  // namespace othismos
