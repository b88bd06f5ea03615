#include "client/modules/match/chronicle.h"

#include <algorithm>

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

int Chronicle::pages() const {
  return std::max(1, (static_cast<int>(lines_.size()) + lines_a_page - 1) / lines_a_page);
}

}  // namespace othismos
