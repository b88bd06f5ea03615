#include "client/state/talk_log.h"

#include <algorithm>

namespace othismos {

void TalkLog::hear(const wire::ServerFrame& frame, const std::string& own_account) {
  if (frame.has_said()) add(lines_[{frame.said().match(), ""}], frame.said());
  if (frame.has_whisper()) {
    const wire::Said& said = frame.whisper();
    add(lines_[{"", said.account() == own_account ? said.to() : said.account()}], said);
  }
  for (const wire::Said& said : frame.talk().lines())
    add(lines_[{frame.talk().match(), frame.talk().account()}], said);
}

const std::deque<TalkLog::Line>& TalkLog::of(const Conversation& conversation) const {
  static const std::deque<Line> none;
  const auto found = lines_.find(conversation);
  return found == lines_.end() ? none : found->second;
}

void TalkLog::forget_speaker(const std::string& account) {
  for (auto& [conversation, lines] : lines_)
    std::erase_if(lines, [&](const Line& line) { return line.said.account() == account; });
}

// A line may come twice: as it is said, and again in the history.
void TalkLog::add(std::deque<Line>& lines, const wire::Said& said) {
  const auto id_of = [](const Line& line) { return line.said.id(); };
  const auto [first, last] = std::ranges::equal_range(lines, said.id(), {}, id_of);
  if (said.id() != 0 && std::any_of(first, last, [&](const Line& line) {
        return line.said.account() == said.account();
      }))
    return;
  lines.insert(last, {said, ++arrivals_});
  if (lines.size() > lines_kept) lines.pop_front();
}

bool mentions(const std::string& text, const std::string& name) {
  const auto small = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  const auto is_letter = [&](std::ptrdiff_t at) {
    return at >= 0 && at < std::ssize(text) &&
           std::isalnum(static_cast<unsigned char>(text[at])) != 0;
  };
  for (auto from = text.begin(); !name.empty() && from != text.end(); ++from) {
    const auto found =
        std::ranges::search(from, text.end(), name.begin(), name.end(), {}, small, small);
    if (found.empty()) return false;
    if (!is_letter(found.begin() - text.begin() - 1) && !is_letter(found.end() - text.begin()))
      return true;
    from = found.begin();
  }
  return false;
}

}  // namespace othismos
