// What the player is told at the foot of the screen, and for how long.
#pragma once

#include "client/state/client.h"

namespace othismos {

// The latest notice, for as long as it takes to read.
class NoticeLine {
 public:
  void post(Notice notice);
  void pass(float seconds) { seconds_left_ -= seconds; }
  std::optional<Notice> shown() const {
    return seconds_left_ > 0 ? std::optional(notice_) : std::nullopt;
  }

 private:
  Notice notice_;
  float seconds_left_ = 0;
};

// What the player has before them.
struct Attention {
  std::string match;  // Empty on a screen of no match.
  bool reads_chat = false;
  std::string confidant;  // The account whose whispers are on the screen, if any.
};

// What a frame gives the player to be told, if anything.
std::optional<Notice> notice_of(const wire::ServerFrame& frame, const Client& client,
                                const Attention& attention);

}  // namespace othismos
