// What a test or a script asks of a client that was started with `--driver`, and what it is told.
// Each connection carries one line of JSON each way. Keys and the mouse go through X, as a
// player's.
#pragma once

#include <optional>

#include "client/input/events.h"
#include "client/ui/report.h"

namespace othismos {

struct DriverRequest {
  std::optional<PadButton> tap;     // On a virtual gamepad.
  std::optional<std::string> copy;  // To the clipboard.
  bool paste = false;               // The answer is to hold what is on the clipboard.
};

// It is given once all input that reached X before the request has been taken, and shown.
struct DriverAnswer {
  Report report;
  std::string screen;
  std::string title;
  Point size;  // In design units.
  float pixels_per_unit = 1;
  double clock = 0;   // By which events are stamped.
  bool drawn = true;  // No drawing is missing from the picture for want of time.
  std::string clipboard;
  // For xdotool.
  std::string display;
  unsigned long window = 0;
  bool has_focus = true;
};

std::string encode(const DriverRequest& request);
std::string encode(const DriverAnswer& answer);
// These throw std::exception if the line is no such thing.
DriverRequest decode_driver_request(const std::string& line);
DriverAnswer decode_driver_answer(const std::string& line);

}  // namespace othismos
