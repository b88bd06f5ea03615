#include "client/modules/match/floating_labels.h"

#include "client/ui/ornament.h"

namespace othismos {
namespace {

constexpr float label_length = 1.1F;

}  // namespace

void FloatingLabels::add(int unit, const std::string& words, Colour colour) {
  float start = 0;
  for (const Label& label : labels_) {
    if (label.unit == unit) start = std::min(start, label.seconds - 0.45F);
  }
  labels_.push_back({unit, words, colour, start});
}

void FloatingLabels::update(float seconds) {
  for (Label& label : labels_) label.seconds += seconds;
  std::erase_if(labels_, [](const Label& label) { return label.seconds > label_length; });
}

void FloatingLabels::paint(Canvas& canvas, const std::function<Point(int)>& spot_of) const {
  for (const Label& label : labels_) {
    if (label.seconds < 0) continue;
    const float share = label.seconds / label_length;
    const bool figure = label.words.size() <= 5;
    outlined(canvas, label.words, spot_of(label.unit) - Point(0, 14 + 46 * share),
             {figure ? 28.F : 16.F, label.colour.faded(4 - 4 * share), Align::centre, true});
  }
}

}  // namespace othismos
