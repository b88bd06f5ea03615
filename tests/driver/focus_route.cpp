#include "tests/driver/focus_route.h"

#include <deque>
#include <limits>
#include <set>

namespace othismos {
namespace {

const std::string board_name = "board";

const Report::Widget* widget_named(const Report& report, const std::string& name) {
  const auto found = std::ranges::find(report.widgets, name, &Report::Widget::name);
  return found == report.widgets.end() ? nullptr : &*found;
}

// Those that move the focus from there and change nothing else.
std::vector<PadButton> ways_from(const Report& report, const std::string& name) {
  using enum PadButton;
  if (name == board_name) return {north};
  std::vector ways{down, up};
  const bool is_chooser = widget_named(report, name + ":less") != nullptr;
  if (!is_chooser) ways.insert(ways.end(), {right, left});
  if (widget_named(report, board_name) != nullptr) ways.push_back(north);
  return ways;
}

// So that the direction is always downwards.
Box turned(Box box, PadButton way) {
  if (way == PadButton::left || way == PadButton::right)
    box = {box.y, box.x, box.height, box.width};
  if (way == PadButton::left || way == PadButton::up) box.y = -box.bottom();
  return box;
}

// Empty if there is no telling.
std::string guess_step(const Report& report, const std::string& name, PadButton way) {
  if (way == PadButton::north) return name == board_name ? "" : board_name;
  const Report::Widget* start = widget_named(report, name);
  if (start == nullptr) return "";
  const Box from = turned(start->box, way);
  std::string nearest;
  float least = std::numeric_limits<float>::max();
  for (const Report::Widget& widget : report.widgets) {
    const Box to = turned(widget.box, way);
    if (!widget.focusable || widget.name == board_name || &widget == start) continue;
    // A button in a row of a list counts as being to the row's right.
    if (way == PadButton::right && from.holds(to.centre())) return widget.name;
    if (to.y < from.bottom() - 1) continue;
    const float aside = std::max({0.F, to.x - from.right(), from.x - to.right()});
    const float distance =
        to.y - from.bottom() + 3 * aside + std::abs(to.centre().x - from.centre().x) / 100;
    if (distance < least) nearest = widget.name;
    least = std::min(least, distance);
  }
  return nearest;
}

bool has_scrolled(const Report& before, const Report& after) {
  return !std::ranges::equal(before.widgets, after.widgets, {}, &Report::Widget::scrolled,
                             &Report::Widget::scrolled);
}

}  // namespace

// Breadth first. If the guesses show no way there, it makes for the nearest step not yet tried.
std::optional<PadButton> FocusRoute::next(const Report& report) const {
  struct Reached {
    std::string name;
    std::optional<PadButton> first_step;
  };
  std::optional<PadButton> towards_untried;
  std::set seen{report.focused};
  for (std::deque<Reached> queue{{report.focused}}; !queue.empty(); queue.pop_front()) {
    const Reached& here = queue.front();
    for (const PadButton way : ways_from(report, here.name)) {
      const PadButton first_step = here.first_step.value_or(way);
      const auto learnt = learnt_.find({here.name, way});
      const bool tried = learnt != learnt_.end();
      const std::string there = tried ? learnt->second : guess_step(report, here.name, way);
      if (there == goal_) return first_step;
      if (!tried && !towards_untried) towards_untried = first_step;
      if (!there.empty() && seen.insert(there).second) queue.push_back({there, first_step});
    }
  }
  return towards_untried;
}

void FocusRoute::learn(const Report& before, PadButton button, const Report& after) {
  // A press that only scrolls a list says nothing of where the next will lead.
  const bool scrolled =
      button != PadButton::north && before.focused == after.focused && has_scrolled(before, after);
  // Nor does one to a button that went at once, and so left the focus on the board.
  const bool fell_back = before.focused == board_name && after.focused == board_name;
  if (!scrolled && !fell_back) learnt_[{before.focused, button}] = after.focused;
}

}  // namespace othismos
