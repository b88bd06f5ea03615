#include "client/modules/match/cries.h"

#include "client/ui/ornament.h"

namespace othismos {
namespace {

constexpr float cry_length = 1.1F;

}  // namespace

void Cries::add(int unit, const std::string& words, Colour colour) {
  float start = 0;
  for (const Cry& cry : cries_) {
    if (cry.unit == unit) start = std::min(start, cry.seconds - 0.45F);
  }
  cries_.push_back({unit, words, colour, start});
}

void Cries::update(float seconds) {
  for (Cry& cry : cries_) cry.seconds += seconds;
  std::erase_if(cries_, [](const Cry& cry) { return cry.seconds > cry_length; });
}

void Cries::paint(Canvas& canvas, const std::function<Point(int)>& spot_of) const {
  for (const Cry& cry : cries_) {
    if (cry.seconds < 0) continue;
    const float share = cry.seconds / cry_length;
    const bool figure = cry.words.size() <= 5;
    outlined(canvas, cry.words, spot_of(cry.unit) - Point(0, 14 + 46 * share),
             {figure ? 28.F : 16.F, cry.colour.faded(4 - 4 * share), Align::centre, true});
  }
}

}  // namespace othismos
