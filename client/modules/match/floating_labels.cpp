#include "client/modules/match/floating_labels.h"

#include "client/paint/ornament.h"

namespace othismos {
namespace {

constexpr float label_seconds = 1.1F;
constexpr float seconds_between_labels = 0.45F;
// No more than this many are ever shown over one unit at once.
constexpr int label_lines = 3;

}  // namespace

void FloatingLabels::add(int unit, const std::string& words, Colour colour) {
  Label added{unit, words, colour, 0, 0};
  for (const Label& label : labels_) {
    if (label.unit != unit) continue;
    added.seconds = std::min(added.seconds, label.seconds - seconds_between_labels);
    added.line = (label.line + 1) % label_lines;
  }
  labels_.push_back(std::move(added));
}

void FloatingLabels::update(float seconds, bool still) {
  still_ = still;
  for (Label& label : labels_) label.seconds += seconds;
  std::erase_if(labels_, [](const Label& label) { return label.seconds > label_seconds; });
}

void FloatingLabels::paint(Canvas& canvas, const std::function<Point(int)>& spot_of) const {
  const float large = canvas.theme.size(TextSize::title);
  for (const Label& label : labels_) {
    if (label.seconds < 0) continue;
    const float share = label.seconds / label_seconds;
    const float lines_up = still_ ? 1 + static_cast<float>(label.line) : 0.5F + 2 * share;
    const bool figure = label.words.size() <= 5;
    outlined(canvas, label.words, spot_of(label.unit) - Point(0, lines_up * large),
             {figure ? large : canvas.theme.size(TextSize::small),
              label.colour.faded(4 - 4 * share), Align::centre, true});
  }
}

}  // namespace othismos
