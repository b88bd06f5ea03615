#include "tests/driver/borrowed_key.h"

#include <X11/XKBlib.h>

#include <array>
#include <stdexcept>

namespace othismos {
namespace {

void give_symbol(Display* display, int code, KeySym symbol) {
  std::array levels{symbol, symbol};
  XChangeKeyboardMapping(display, code, levels.size(), levels.data(), 1);
  XSync(display, False);
}

// 0 if there is none.
int spare_key(Display* display) {
  int first = 0;
  int last = 0;
  XDisplayKeycodes(display, &first, &last);
  for (int code = last; code >= first; --code) {
    const auto symbol = [&](int level) {
      return XkbKeycodeToKeysym(display, static_cast<KeyCode>(code), 0, level);
    };
    if (symbol(0) == NoSymbol && symbol(1) == NoSymbol) return code;
  }
  return 0;
}

}  // namespace

BorrowedKey::BorrowedKey(const std::string& display, const std::string& symbol)
    : display_(XOpenDisplay(display.c_str())), name_(symbol) {
  auto* const opened = static_cast<Display*>(display_);
  if (opened == nullptr) throw std::runtime_error("can't open the display " + display);
  const KeySym wanted = XStringToKeysym(symbol.c_str());
  if (wanted == NoSymbol || XKeysymToKeycode(opened, wanted) != 0) return;
  code_ = spare_key(opened);
  if (code_ == 0) return;
  give_symbol(opened, code_, wanted);
  name_ = std::to_string(code_);
}

BorrowedKey::~BorrowedKey() {
  if (code_ != 0) give_symbol(static_cast<Display*>(display_), code_, NoSymbol);
  XCloseDisplay(static_cast<Display*>(display_));
}

}  // namespace othismos
