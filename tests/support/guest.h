#pragma once

#include "client/link/link.h"
#include "client/link/plans.h"

namespace othismos {

// Runs the loop until the condition holds. Throws after half a minute.
void run_until(EventLoop& loop, const std::function<bool()>& done);

// Someone on a server, over a real socket.
class Guest {
 public:
  // Returns once it is welcomed, or has given up.
  Guest(EventLoop& loop, const Link::Settings& settings);

  // Returns once the server has dealt with it, and says how.
  struct Answer {
    std::vector<wire::ServerFrame> frames;
    std::optional<wire::Refusal> refusal;
  };
  Answer ask(const wire::ClientFrame& request);
  // The first frame that the request brings. It must bring one at once.
  wire::ServerFrame answer_to(wire::ClientFrame request);
  // Returns once all that the server had to say has been heard. The last frame is a listing.
  Answer catch_up();
  // To the first in which its account has a seat.
  void return_to_match() { ask(watch_frame(heard.at(0).welcome().matches(0))); }

  // Sends it as it is, numbered or not.
  std::optional<wire::Refusal::Code> refusal_of(wire::Command command);

  // Plays the command, and waits for it to be stored.
  void play(const wire::Command& command);

  // Of its only match.
  const Feed& feed() const;
  const std::string& match() const { return feed().table.match(); }

  std::vector<wire::ServerFrame> heard;
  Link link;

 private:
  EventLoop& loop_;
};

wire::MatchOptions skirmish_on(const std::string& map);

}  // namespace othismos
