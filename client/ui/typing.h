// The field that has the focus: its caret, selection and undo, and the keyboard on the screen.
#pragma once

#include "client/input/events.h"
#include "client/ui/clipboard.h"
#include "client/ui/line_editor.h"
#include "client/ui/screen_keyboard.h"
#include "client/ui/view.h"

namespace othismos {

struct FieldText {
  std::string* text = nullptr;
  Field options;
};

// The inside of a field that does not have the focus.
void paint_field(Canvas& canvas, Box box, const FieldText& field);

class Typing {
 public:
  Typing(Typesetter& typesetter, Clipboard clipboard);

  // Another field has the focus: it starts with the caret at its end, and nothing to undo.
  void begin(const FieldText& field);
  // Returns whether the key is one for editing or writing, which then asks for no action.
  bool press(const FieldText& field, Chord chord);
  void type(const FieldText& field, const std::string& text);
  // `clicks` is 2 for the second press of a double click, which selects a word.
  void point(const FieldText& field, const Pointer& pointer, int clicks);
  // `seconds` is the time by which the caret blinks. While it stands still, the caret shows.
  void paint(Canvas& canvas, Box box, const FieldText& field, float seconds);

  void open_keyboard() { keyboard_.open(); }
  // A modal layer, or an empty element while it is closed. The field lasts as long as the element.
  Element keyboard(const View& view, const FieldText& field);

 private:
  // Takes in any change that the screen has made to the text.
  void follow(const FieldText& field);
  void edit(const FieldText& field, const Callback& change);
  bool move(Chord chord);
  bool change(Chord chord);
  bool use_clipboard(Chord chord);
  // The place next to the caret on the screen, to the left for -1 and to the right for 1.
  int beside_caret(int way);
  std::string shown() const;
  const std::vector<CaretStop>& stops();
  // Where the line begins in that box.
  float origin(Box box);
  void scroll_to_caret(float width);

  Typesetter& typesetter_;
  Clipboard clipboard_;
  LineEditor editor_;
  ScreenKeyboard keyboard_;
  std::string known_;  // The field's text when it was last seen.
  bool secret_ = false;
  bool dragging_ = false;
  float size_ = Theme().size(TextSize::body);
  float scrolled_ = 0;
  std::optional<float> blinking_since_;
};

}  // namespace othismos
