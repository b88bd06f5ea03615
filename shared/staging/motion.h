// The clips that pose a rig. docs/makers/figures.md has the format.
#pragma once

#include <array>
#include <optional>

#include "shared/reading/faults.h"
#include "shared/reading/words.h"

namespace othismos {

// How one part differs from the drawing.
struct PartPose {
  float turn = 0;  // In degrees, clockwise.
  std::array<float, 2> move{};
  std::array<float, 2> stretch{1, 1};
  std::optional<float> show;
};

struct KeyPose {
  enum class Ease { smooth, even, in, out, step };

  float at = 0;
  Ease ease = Ease::smooth;
  ByName<PartPose> parts;
};

struct Clip {
  float seconds = 1;
  float contact = 0.5F;
  bool loop = false;
  std::vector<KeyPose> poses;  // In order of time.
};

struct Motion {
  std::string like;
  ByName<Clip> clips;
};

// A faulty clip is left out.
Motion read_motion(std::string_view text, const std::string& file, Faults& faults);

}  // namespace othismos
