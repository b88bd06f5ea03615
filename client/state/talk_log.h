// What has been said on a server: to everyone, at each match, and in whispers.
#pragma once

#include <deque>
#include <map>

#include "proto/wire.h"

namespace othismos {

// With neither, it is the whole server.
struct Conversation {
  std::string match;
  std::string account;  // Of the other, in whispers.
  auto operator<=>(const Conversation&) const = default;
};

class TalkLog {
 public:
  static constexpr std::size_t lines_kept = 100;  // Of each conversation.
  struct Line {
    wire::Said said;
    int arrival = 0;  // One more than that of the line that came before, in any conversation.
  };

  void hear(const wire::ServerFrame& frame, const std::string& own_account);
  // The oldest first.
  const std::deque<Line>& of(const Conversation& conversation) const;
  void forget_speaker(const std::string& account);

 private:
  void add(std::deque<Line>& lines, const wire::Said& said);

  std::map<Conversation, std::deque<Line>> lines_;
  int arrivals_ = 0;
};

// Whether the name is a word of the text, in capitals or not.
bool mentions(const std::string& text, const std::string& name);

}  // namespace othismos
