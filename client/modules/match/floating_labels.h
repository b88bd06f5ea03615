#pragma once

#include <functional>

#include "client/paint/canvas.h"

namespace othismos {

// Words that rise from a unit and fade.
class FloatingLabels {
 public:
  void add(int unit, const std::string& words, Colour colour);
  // While `still`, each stays where it appeared, clear of the others over that unit.
  void update(float seconds, bool still = false);
  void paint(Canvas& canvas, const std::function<Point(int unit)>& spot_of) const;

 private:
  struct Label {
    int unit;
    std::string words;
    Colour colour;
    float seconds;  // Under 0 while it waits for the one before.
    int line;
  };
  std::vector<Label> labels_;
  bool still_ = false;
};

}  // namespace othismos
