#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

namespace othismos {

// Reads "file:line: cause", which editors can jump to.
class ContentError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A place in a file.
struct Where {
  std::string file;
  int line = 0;  // 0: the file as a whole.

  template <typename... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const {
    throw ContentError(fmt::format("{}{}: {}", file, line > 0 ? fmt::format(":{}", line) : "",
                                   fmt::format(cause, std::forward<Args>(args)...)));
  }
};

}  // namespace othismos
