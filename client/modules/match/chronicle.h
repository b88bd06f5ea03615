#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace othismos {

// The log of a match, with each roll beside its line, and what the players have said.
class Chronicle {
 public:
  enum class Subject : std::uint8_t { nobody, ours, theirs, talk };

  struct Line {
    std::string text;
    std::string roll;
    Subject subject = Subject::nobody;
    bool minor = false;
    bool major = false;
  };

  static constexpr int lines_kept = 2000;
  static constexpr int lines_a_page = 50;

  void add(Line line);

  // A page of lines, the oldest first. Page 0 ends with the latest.
  std::vector<const Line*> page(int number) const;
  // The last lines that are not minor, the oldest first. The latest talk and the latest major news
  // are kept before them, since a few blows would push those out unread.
  std::vector<const Line*> latest(int count) const;
  // At least 1.
  int pages() const;

 private:
  std::deque<Line> lines_;
};

}  // namespace othismos
