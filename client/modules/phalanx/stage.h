// What each painter of the board draws from, for one frame.
#pragma once

#include "client/modules/phalanx/field_camera.h"
#include "client/modules/phalanx/march.h"
#include "client/paint/ornament.h"
#include "client/state/lore.h"

namespace othismos {

struct PhalanxStage {
  Canvas& canvas;
  Box box;
  FieldCamera camera;
  LineUp lines;
  const LineMarch& march;
  const Lore& lore;
  float time = 0;  // It stands still under reduced motion.

  // On the screen, as he walks to his place.
  Point shield(int man) const { return camera.shield(march.spot(man), lines.ours(man)); }
  Point feet(int man) const { return camera.feet(march.spot(man), lines.ours(man)); }
  // Where that file meets the one opposite, in cells.
  Point seam(int file) const {
    const bool known = file >= 0 && file < std::ssize(march.seams());
    return known ? Point(march.seams()[file], lines.seam(file).y) : Point();
  }
  // Lengths are in a rig's units, of which a man has 200.
  float length(float units) const { return camera.length(units); }
  Point offset(float across, float down) const { return Point(across, down) * length(1); }
  Box square(Point centre, float units) const { return Box::around(centre, length(units)); }
  // 1 if he faces right, and otherwise -1.
  float forward(int man) const { return lines.ours(man) ? 1 : -1; }

  // A square drawing, `units` a side, made larger or smaller without being drawn afresh.
  void stamp(const std::string& drawing, Point centre, float units, Point stretch,
             Colour tint = {}) const {
    canvas.place(drawing, square(centre, units), Affine::stretching(stretch).about(centre), tint);
  }

  // The size that is wanted, or less if the words would not fit that width.
  Type fitted(const std::string& words, Type type, float width) const {
    type.size *= std::min(1.F, width / std::max(1.F, canvas.measure(words, type).x));
    return type;
  }
};

}  // namespace othismos
