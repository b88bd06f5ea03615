#include "client/link/autoplay.h"

#include <algorithm>

#include "client/link/seats.h"

namespace othismos {
namespace {

// In seconds. A server limits how often an account may ask for anything.
constexpr float least_interval = 0.1F;

wire::ClientFrame autoplay_request(const std::string& match, bool on,
                                   std::optional<std::uint64_t> shown) {
  wire::ClientFrame frame;
  frame.mutable_set_autoplay()->set_match(match);
  frame.mutable_set_autoplay()->set_on(on);
  if (shown) frame.mutable_set_autoplay()->set_shown(*shown);
  return frame;
}

}  // namespace

wire::ClientFrame Autoplay::turn(const Feed& feed, bool on) {
  *this = {};
  stopping_ = !on;
  // The server takes an earlier sequence for a request that was meant for an earlier battle.
  return autoplay_request(feed.table.match(), on, feed.view.sequence());
}

std::optional<wire::ClientFrame> Autoplay::pace(const Feed& feed, Viewing viewing, float seconds) {
  seconds_to_next_ -= seconds;
  if (!own_seat(feed.table).autoplay()) stopping_ = false;
  // The last request may have been lost with the connection.
  if (feed.resend) {
    shown_ = 0;
    unpaced_ = false;
  }
  // While the seat is not awaited, the battle might end before the request came.
  const bool waits = own_seat(feed.table).autoplay() && !feed.over && !feed.resend &&
                     std::ranges::count(feed.awaited, feed.table.your_seat()) > 0;
  if (!waits || stopping_ || seconds_to_next_ > 0 || viewing == Viewing::behind)
    return std::nullopt;
  const bool away = viewing == Viewing::elsewhere;
  if (away ? unpaced_ : !unpaced_ && shown_ == feed.view.sequence()) return std::nullopt;
  unpaced_ = away;
  shown_ = feed.view.sequence();
  seconds_to_next_ = least_interval;
  return autoplay_request(feed.table.match(), true, away ? std::nullopt : std::optional(shown_));
}

}  // namespace othismos
