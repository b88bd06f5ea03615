#pragma once

#include <deque>
#include <optional>

#include "client/ui/ornament.h"
#include "client/ui/ui.h"

namespace othismos {

// The log of a battle, with each roll beside its line.
class Chronicle {
 public:
  struct Line {
    std::string text;
    std::string roll;
    std::optional<Livery> livery;
    Colour colour = palette::cream;
  };

  void add(Line line);
  void turn_to_latest() { scrolled_ = 0; }
  void draw(Ui& ui, Box box);

 private:
  std::deque<Line> lines_;  // The latest first.
  int scrolled_ = 0;
};

}  // namespace othismos
