// A keyboard on the screen, for a player who has only a gamepad.
#pragma once

#include "client/ui/view.h"

namespace othismos {

class ScreenKeyboard {
 public:
  // The line that it writes in.
  struct Line {
    Painter paint;
    std::function<void(const std::string&)> type;
    std::function<void(Chord)> press;
    Callback enter;  // It may be empty.
  };

  void open();
  void close() { open_ = false; }
  bool is_open() const { return open_; }
  // A modal layer. A key keeps its name when shifted, so that it keeps the focus: "key:a".
  Element element(const View& view, const Line& line);

 private:
  // Shift is for one letter, unless it is pressed twice.
  enum class Shift : std::uint8_t { off, once, locked };

  Element tabs();
  Element letters(const Line& line);
  Element commands(const Line& line);
  void turn_page(int by);

  bool open_ = false;
  int page_ = 0;
  Shift shift_ = Shift::off;
};

}  // namespace othismos
