// Gives a spare key of an X keyboard a symbol that the keyboard lacks. xdotool does the same, but
// takes the symbol back before a busy client has looked it up.
#pragma once

#include <string>

namespace othismos {

class BorrowedKey {
 public:
  // The symbol is as X names it: "dead_acute", or "U03B1".
  BorrowedKey(const std::string& display, const std::string& symbol);
  BorrowedKey(const BorrowedKey&) = delete;
  BorrowedKey& operator=(const BorrowedKey&) = delete;
  ~BorrowedKey();

  // For xdotool: the key's number, or just the symbol if no key had to be borrowed.
  const std::string& name() const { return name_; }

 private:
  void* display_;
  int code_ = 0;
  std::string name_;
};

}  // namespace othismos
