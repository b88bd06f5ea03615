// Lays out a screen's elements, gives them the player's input, and paints them. It keeps all that
// outlasts a frame: the focus, how far each list has scrolled, and the device in use.
#pragma once

#include "client/ui/clipboard.h"
#include "client/ui/report.h"
#include "client/ui/view.h"

namespace othismos {

class Ui {
 public:
  struct Frame {
    Point size;  // In design units.
    Theme theme;
    bool still = false;
    PadLettering lettering = PadLettering::xbox;
    float seconds = 0;  // Since the last.
  };

  Ui(Typesetter& typesetter, const Bindings& bindings, Clipboard clipboard);
  ~Ui();

  // The typesetter's frame must have begun.
  void begin(const Frame& frame);
  const View& view() const;
  // Each `screen` has its own focus and scrolling, and is found as it was left.
  void lay_out(const std::string& screen, Element root);
  // Afterwards the elements may refer to what is gone, so lay them out again before anything else.
  void give(const Event& event);
  void paint(Canvas& canvas);
  // It is of the elements last laid out, and so must come in the same frame.
  Report report() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace othismos
