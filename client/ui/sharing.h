// How one length is shared among things in a line.
#pragma once

#include <limits>
#include <vector>

namespace othismos {

struct Claim {
  float least = 0;
  float natural = 0;
  float most = std::numeric_limits<float>::infinity();
  float grow = 0;
  float before_growing = 0;  // What one that grows has, however small its weight.
  bool gives_way_first = false;
};

// Those that grow share what the others leave, by their weights. If that is too little, the longest
// give way first, down to their least; and then the lengths add up to more than the room.
std::vector<float> share_out(std::vector<Claim> claims, float room);

}  // namespace othismos
