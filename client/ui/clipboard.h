#pragma once

#include <functional>
#include <string>

namespace othismos {

// Of UTF-8 text.
struct Clipboard {
  std::function<std::string()> read;
  std::function<void(const std::string&)> write;
};

}  // namespace othismos
