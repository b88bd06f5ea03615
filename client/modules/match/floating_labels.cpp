#include "client/modules/match/floating_labels.h"

namespace othismos {
namespace {

constexpr float label_seconds = 1.1F;
constexpr float seconds_between_labels = 0.45F;
// No more than this many are ever shown over one unit at once.
constexpr int label_lines = 3;

// In two steps, since each size of a letter must be drawn and kept.
float pop_of(float seconds) { return seconds < 0.06F ? 1.4F : seconds < 0.12F ? 1.18F : 1; }

void write_edged(Canvas& canvas, const std::string& words, Point at, const Type& type) {
  constexpr int strokes = 12;
  Type edge = type;
  // The strokes overlap, and would outlast the letters if they faded as slowly.
  edge.colour = palette::glaze.faded(std::pow(type.colour.opacity, 3.F));
  const float thickness = std::max(2.F, type.size / 11);
  for (int way = 0; way < strokes; ++way) {
    const float angle = 2 * std::numbers::pi_v<float> * ratio(way, strokes);
    canvas.text(words, at + heading(angle) * thickness, edge);
  }
  canvas.text(words, at, type);
}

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
  const float large = std::max(38.F, canvas.theme.size(TextSize::title));
  for (const Label& label : labels_) {
    if (label.seconds < 0) continue;
    const float share = label.seconds / label_seconds;
    const bool number = label.words.starts_with("−") || label.words.starts_with('+');
    const float size = number ? large : canvas.theme.size(TextSize::heading);
    const float lines_up = 0.35F + (still_ ? 0.85F * static_cast<float>(label.line) : 1.7F * share);
    Point at = spot_of(label.unit) - Point(0, lines_up * large);
    // Over a unit at the top of the screen, it is still to be read.
    if (at.y > -3 * large) at.y = std::max(at.y, large * (0.5F + 0.85F * ratio(label.line, 1)));
    write_edged(canvas, label.words, at,
                {number && !still_ ? size * pop_of(label.seconds) : size,
                 label.colour.faded(5 - 5 * share), Align::centre, true});
  }
}

}  // namespace othismos
