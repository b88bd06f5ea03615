// Takes the mouse's events to the nodes of the top layer.
#pragma once

#include "client/ui/layer.h"

namespace othismos {

class Mouse {
 public:
  // A second press that comes sooner than this, on the same spot, is half of a double click.
  static constexpr double double_click_seconds = 0.4;

  explicit Mouse(Typing& typing) : typing_(typing) {}

  void take(const Layer& layer, const Pointed& pointed, double seconds, const Theme& theme);
  // Once in each frame in which the mouse is the device in use.
  void rest(const Layer& layer);
  // The topmost node under it that is more than a holder of others. Null if there is none.
  Node* over(const Layer& layer) const;
  // A field that was pressed can place its caret only once it has the focus.
  void finish_press_on_field(const Node& field);

 private:
  void move(const Layer& layer, Pointer::Kind kind);
  void press(const Layer& layer, double seconds);
  void turn_wheel(const Layer& layer, int notches, const Theme& theme);
  void drag_scroll_bar(const Layer& layer, const Node& list) const;
  bool is_second_click(double seconds);
  Pointer pointer_on(const Node& node, Pointer::Kind kind) const;

  Typing& typing_;
  Point at_{-1, -1};
  std::string held_;      // The name of what was pressed, until the button is let go.
  std::string followed_;  // That of the one which was last told where the mouse is.
  Point last_click_at_;
  std::optional<double> last_click_;
  int clicks_on_field_ = 0;
};

// Inside its border and padding.
Box inside_of_field(const Node& field);

}  // namespace othismos
