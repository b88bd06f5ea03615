// A screen as it is laid out, for tests and scripts, which find things by their names.
#pragma once

#include <string>
#include <vector>

#include "client/paint/geometry.h"

namespace othismos {

struct Report {
  struct Widget {
    std::string name;
    std::string text;  // All that is written in it, with a newline between its parts.
    std::string tip;   // If it is closed, the reason.
    Box box;
    Box seen;            // The part that no scrolling hides. It may be empty.
    std::string scroll;  // The name of the innermost scrolling element that it is in.
    bool open = true;
    bool lit = false;
    bool focusable = false;
    float scrolled = 0;  // How far, if it scrolls.
  };

  // Those that can be reached: under a modal layer there are none. A board's spots are among them.
  std::vector<Widget> widgets;
  std::string modal;  // The name of the top layer, if there is one.
  std::string focused;
  std::string text;  // All that is written on the screen, likewise, and any tip that is showing.
  // A sentence for each thing that overlaps another, is cut off, or lacks a name of its own.
  std::vector<std::string> faults;
};

}  // namespace othismos
