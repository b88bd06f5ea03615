#include "client/modules/phalanx/march.h"

namespace othismos {

void LineMarch::advance(const LineUp& lines, const std::optional<ReserveBench>& bench,
                        float seconds, bool still) {
  const float stride = still ? 1 : 1 - std::exp(-9 * seconds);
  // Each comes to rest, so that a drawing is not made afresh for a hair's difference.
  const auto towards = [stride](float from, float to) {
    return std::abs(to - from) < 0.01F ? to : std::lerp(from, to, stride);
  };
  Footholds men = lines.footholds(bench);
  for (auto& [man, place] : men) {
    // Newcomers march on from behind their own line.
    const Point from =
        men_.contains(man) ? men_.at(man) : place + Point(lines.ours(man) ? -4 : 4, 0);
    place = {towards(from.x, place.x), towards(from.y, place.y)};
  }
  men_ = std::move(men);
  seams_.resize(lines.files());
  for (int file = 0; float& seam : seams_) seam = towards(seam, lines.seam(file++).x);

  const Box to = lines.extent(bench);
  // The camera does not glide in from a view that had no ground yet.
  const Box from = extent_.value_or(to);
  if (lines.files() > 0) {
    extent_ = Box(towards(from.x, to.x), towards(from.y, to.y), towards(from.width, to.width),
                  towards(from.height, to.height));
  }
}

}  // namespace othismos
