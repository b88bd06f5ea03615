#include "client/ui/sharing.h"

#include <algorithm>

namespace othismos {
namespace {

// The lengths at the highest level, from 0 to `top`, at which they fit. Each rises with the level.
std::vector<float> fill_to(const std::vector<Claim>& claims, float room, float top,
                           const auto& length_at) {
  const auto fits = [&](float level) {
    float sum = 0;
    for (const Claim& claim : claims) sum += length_at(claim, level);
    return sum <= room;
  };
  float low = fits(top) ? top : 0;
  for (int halving = 0; halving < 24 && low < top; ++halving) {
    const float middle = (low + top) / 2;
    (fits(middle) ? low : top) = middle;
  }
  std::vector<float> lengths(claims.size());
  std::ranges::transform(claims, lengths.begin(),
                         [&](const Claim& claim) { return length_at(claim, low); });
  return lengths;
}

float grown(const Claim& claim, float level) {
  if (claim.grow == 0) return claim.natural;
  return std::max(claim.before_growing, std::min(claim.most, level * claim.grow));
}

float shrunk(const Claim& claim, float level) {
  return std::max(claim.least, std::min(claim.natural, level));
}

}  // namespace

std::vector<float> share_out(std::vector<Claim> claims, float room) {
  // Sums of lengths that were themselves summed come out a hair over.
  room += 0.01F;
  float wanted = 0;
  float top = 0;
  for (const Claim& claim : claims) {
    wanted += grown(claim, 0);
    if (claim.grow > 0) top = std::max(top, room / claim.grow);
  }
  for (Claim& claim : claims) {
    if (!claim.gives_way_first || wanted <= room) continue;
    const float kept = std::max(claim.least, grown(claim, 0) - (wanted - room));
    wanted -= grown(claim, 0) - kept;
    claim.natural = kept;
  }
  if (wanted > room) return fill_to(claims, room, room, shrunk);
  return fill_to(claims, room, top, grown);
}

}  // namespace othismos
