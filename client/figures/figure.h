// Someone who can be posed: a rig, or a body with pieces of the wardrobe on it.
#pragma once

#include <memory>

#include "client/paint/geometry.h"
#include "client/paint/palette.h"
#include "shared/staging/motion.h"
#include "shared/staging/rig.h"
#include "shared/staging/wardrobe.h"

namespace othismos {

// In a rig's units.
inline constexpr float mans_height = 200;

struct Limb {
  std::shared_ptr<const Rig> rig;  // Null for a flat drawing.
  const RigPart* part = nullptr;
  std::string name;
  std::string source;  // The name of its drawing.
  int parent = -1;     // An index among the limbs, or -1 for the root.
  Point pivot;
  Box view;
  std::uint64_t key = 0;
};

struct Figure {
  std::vector<Limb> limbs;         // As they are painted. There are none for an unknown drawing.
  std::vector<int> parents_first;  // Their indices.
  std::string flat_drawing;
  std::string blazon_drawing;
  std::uint32_t dye = cloth_as_drawn;
  std::uint64_t key = 0;  // It differs for figures that differ.
  Box view;               // It holds the body at rest.
  Box bust;
  std::string strike;
  std::string shoot;
  std::string missile;                 // The name of a drawing. It may be empty.
  std::vector<const Motion*> motions;  // Its own, and then those that it falls back on.

  // "strike" and "shoot" give those of its weapon. One that nobody has stands still.
  const Clip& clip(const std::string& name) const;
};

// One instant of a clip.
struct Posture {
  const Clip* clip = nullptr;  // With none, it is as it was drawn.
  float share = 0;             // From 0 to 1. A loop goes round past that.
  // So that one clip can melt into another: this much is of the other, at `other_share`.
  float blend = 0;
  const Clip* other = nullptr;
  float other_share = 0;
};

// Of a looping clip, after that long.
inline Posture looping(const Clip& clip, float seconds) { return {&clip, seconds / clip.seconds}; }

struct PosedLimb {
  Affine pose;  // From the drawing's units to the same, with the origin between the feet.
  float opacity = 1;
};

// One for each of its limbs.
std::vector<PosedLimb> posed(const Figure& figure, const Posture& posture);

}  // namespace othismos
