// A fault in a file that somebody wrote, and its place.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace othismos {

// A place in a file.
struct Where {
  std::string file;
  int line = 0;  // 0: the file as a whole.

  // Reads "file:line: cause", which editors can jump to.
  std::string tell(std::string_view cause) const {
    std::string told =
        fmt::format("{}{}: {}", file, line > 0 ? fmt::format(":{}", line) : "", cause);
    // It quotes a stranger's file, and must stay one line of plain text.
    std::ranges::replace_if(told, [](unsigned char byte) { return byte < ' '; }, ' ');
    return told;
  }

  template <typename... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const;
};

// What stands between the place and the cause, in a line that tells of no fault.
inline constexpr std::string_view warning_mark = ": warning: ";
inline bool is_warning(std::string_view line) {
  return line.find(warning_mark) != std::string_view::npos;
}

class ContentError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  ContentError(const Where& where, std::string_view cause)
      : std::runtime_error(where.tell(cause)), where_(where) {}

  const Where& where() const { return where_; }

 private:
  Where where_;
};

// A name for something that no file defines.
class UnknownId : public ContentError {
 public:
  UnknownId(const Where& where, std::string_view kind, std::string_view id)
      : ContentError(where, fmt::format("there is no {} \"{}\"", kind, id)), id_(id) {}

  const std::string& id() const { return id_; }

 private:
  std::string id_;
};

template <typename... Args>
void Where::fail(fmt::format_string<Args...> cause, Args&&... args) const {
  throw ContentError(*this, fmt::format(cause, std::forward<Args>(args)...));
}

}  // namespace othismos
