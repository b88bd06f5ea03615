#include "client/modules/match/chronicle.h"

#include <algorithm>
#include <ranges>

namespace othismos {

void Chronicle::add(Line line) {
  lines_.push_back(std::move(line));
  if (std::ssize(lines_) > lines_kept) lines_.pop_front();
}

std::vector<const Chronicle::Line*> Chronicle::page(int number) const {
  const int end = static_cast<int>(lines_.size()) - number * lines_a_page;
  std::vector<const Line*> found;
  for (int index = std::max(0, end - lines_a_page); index < end; ++index)
    found.push_back(&lines_.at(index));
  return found;
}

std::vector<const Chronicle::Line*> Chronicle::latest(int count) const {
  constexpr int lines_outlasted = 8;
  std::vector<const Line*> found;
  bool has_talk = false;
  bool has_news = false;
  for (int passed = 0; const Line& line : lines_ | std::views::reverse) {
    if (line.minor) continue;
    const bool talk = line.subject == Subject::talk;
    if (passed < count || (talk && !has_talk) || (line.major && !has_news)) found.push_back(&line);
    has_news = has_news || line.major;
    has_talk = has_talk || talk;
    if (++passed >= std::max(count, lines_outlasted)) break;
  }
  std::ranges::reverse(found);
  return found;
}

int Chronicle::pages() const {
  return std::max(1, (static_cast<int>(lines_.size()) + lines_a_page - 1) / lines_a_page);
}

}  // namespace othismos
