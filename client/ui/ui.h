// Widgets. Each call paints one and says what the player did with it in this frame.
#pragma once

#include "client/ui/input.h"

namespace othismos {

struct Button {
  std::string label;
  std::string closed;  // Why it can't be pressed, if it can't.
  bool lit = false;
  Key key = Key::Unknown;
  std::string key_name;
  std::string tip;
  float size = 17;
  bool in_a_list = false;  // Its tip goes beside it, so as to hide no other row.
};

class Ui {
 public:
  Ui(Canvas& painted, const Preferences& chosen) : canvas(painted), preferences(chosen) {}

  void begin(const Input& input, float seconds);
  void finish();

  // While input is blocked, widgets are painted but take no input: something lies over them.
  void block_input(bool blocked) { blocked_ = blocked; }
  void drop_focus() { focus_ = -1; }
  void focus_next() { focus_ = widgets(); }
  bool has_focus() const { return focus_ >= 0; }

  const Input& input() const { return input_; }
  // For what pulses or bobs. It stands still under reduced motion.
  float time() const { return preferences.still ? 0 : time_; }
  std::string key_name(Key usual) const { return name_of(preferences.bound(usual)); }
  // Uses the press up, whatever it is bound to.
  Key take_key() { return std::exchange(input_.key, Key::Unknown); }
  bool over(Box box) const { return !blocked_ && box.holds(input_.pointer); }

  // These use the press up. Keys that write go to a text field, if one has the focus.
  bool pressed(Key usual);
  bool clicked(Box box);
  bool cancelled();
  // The nearest of the points in the direction of an arrow key, if one was pressed.
  std::optional<Point> stepped(std::optional<Point> from, const std::vector<Point>& points);

  struct Touch {
    bool highlighted = false;  // Under the pointer, or focused.
    bool chosen = false;
  };

  // The behaviour of a button, for something that paints itself.
  Touch touch(Box box);
  bool button(Box box, const Button& button);
  // For what can't be undone: it says `query` after one press, and is true at the second.
  bool button_twice(Box box, Button asking, const char* query, bool& armed);

  // Steps through `count` values. Returns whether the value changed.
  bool chooser(Box box, const std::string& label, int& value, int count);

  // Returns whether Enter was pressed in it.
  bool field(Box box, std::string& text, const std::string& hint, int longest, bool secret = false);

  // Moves `first` with the wheel, the page keys and the focus, and paints a bar if not all rows
  // fit.
  void scroll(Box box, int& first, int rows, int total);
  void tip(Box box, const std::string& words);
  // To the left of one row of a list, so that it hides no other.
  void tip_beside(Box row, const std::string& words);

  Canvas& canvas;
  const Preferences& preferences;

 private:
  int widgets() const { return static_cast<int>(widgets_.size()); }
  bool next_has_focus(Box box);
  void move_focus(Point way);
  bool focus_is_at_end(Box list, float way) const;
  void edit(std::string& text, int longest);
  void explain(Box box, const std::string& words, bool beside);
  void paint_tip();

  Input input_;
  float time_ = 0;
  bool blocked_ = false;
  std::vector<Box> widgets_;
  std::vector<Box> last_widgets_;  // Of the frame before.
  int focus_ = -1;
  bool typing_ = false;
  bool was_typing_ = false;
  std::string tip_;
  Box tip_box_;
  bool tip_beside_ = false;
};

}  // namespace othismos
