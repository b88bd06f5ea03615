// The field that has the focus: its caret, selection and undo, and the keyboard on the screen.
#pragma once

#include "client/input/events.h"
#include "client/ui/clipboard.h"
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
  void paint(Canvas& canvas, Box box, const FieldText& field, float seconds);

  void open_keyboard();
  // A modal layer, or an empty element while it is closed. The field lasts as long as the element.
  Element keyboard(const View& view, const FieldText& field);
};

}  // namespace othismos
