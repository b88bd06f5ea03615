// A drawing, taken apart into the groups that move. docs/makers/figures.md has the format.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace othismos {

struct RigPart {
  std::string name;
  std::string parent;
  std::array<float, 2> pivot{};
  bool hidden = false;
  std::optional<std::array<float, 3>> blazon;  // Its middle and its radius.
  // These three are for a piece of the wardrobe.
  std::string over;
  std::string under;
  std::string body;
  std::string markup;
};

struct Rig {
  std::array<float, 4> view{};
  std::optional<std::array<float, 3>> bust;  // Its middle and its side.
  std::string motion;
  std::string strike;
  std::string shoot;
  std::string missile;
  std::vector<std::string> hides;
  bool two_handed = false;
  std::vector<RigPart> parts;  // As they are painted.
  std::string opening;         // The <svg> tag, and the definitions that all parts share.

  // A whole drawing of that part alone, in the rig's view box.
  std::string drawing_of(const RigPart& part) const;
};

// Nothing for a drawing that has no parts. Throws ContentError.
std::optional<Rig> read_rig(std::string_view svg, const std::string& file);

}  // namespace othismos
