#include "client/modules/match/clock_line.h"

#include "client/link/seats.h"
#include "client/modules/common/words.h"

namespace othismos {
namespace {

// The people who are here, with nothing to do.
std::vector<std::string> kept_waiting(const Feed& feed) {
  std::vector<std::string> names;
  for (int seat = 0; seat < feed.table.seats_size(); ++seat) {
    const wire::SeatView& held = feed.table.seats(seat);
    if (held.player() == wire::PERSON && held.present() && !held.conceded() &&
        !held.stood_in_for() && std::ranges::count(feed.awaited, seat) == 0)
      names.push_back(held.name());
  }
  return names;
}

ClockLine time_left(const Feed& feed) {
  const wire::Table& table = feed.table;
  if (table.delay_seconds() > 0)
    return {"Broadcast, " + time_in_words(static_cast<int>(table.delay_seconds())) + " behind"};
  if (own_seat(table).autoplay()) return {"The AI is playing for you"};
  constexpr int last_seconds = 10;
  if (const auto own = table.has_your_seat() ? feed.seconds_left(table.your_seat()) : std::nullopt)
    return {"You have " + time_in_words(*own), *own <= last_seconds};
  const auto theirs = feed.awaited.empty() ? std::nullopt : feed.seconds_left(feed.awaited.front());
  if (!theirs) return {};
  return {seat_name(table, feed.awaited.front()) + " has " + time_in_words(*theirs)};
}

std::string pause_request(const wire::Table& table, const std::string& menu_control) {
  if (own_seat(table).wants_pause()) return "You have asked for a pause";
  const auto asker = std::ranges::find_if(table.seats(), &wire::SeatView::wants_pause);
  if (asker == table.seats().end()) return "";
  return asker->name() + " asks for a pause" + (menu_control.empty() ? "" : ": " + menu_control);
}

}  // namespace

ClockLine clock_line(const Feed& feed, const std::string& menu_control, bool idle) {
  if (feed.over || feed.table.paused()) return {};
  ClockLine line = time_left(feed);
  // The time comes first, as the end of the line may be shortened.
  const auto append = [&](const std::string& more) {
    if (!more.empty()) line.words += (line.words.empty() ? "" : " · ") + more;
  };
  append(pause_request(feed.table, menu_control));
  if (const std::vector<std::string> waiting = kept_waiting(feed); idle && !waiting.empty()) {
    append(waiting.size() > 1 ? "The others are waiting for you"
                              : waiting.front() + " is waiting for you");
    line.urgent = true;
  }
  return line;
}

bool IdleWatch::update(const Feed& feed, bool awaited, float seconds) {
  const bool acted = std::exchange(last_command_, feed.last_command) != feed.last_command;
  const bool was_idle = idle();
  seconds_ = awaited && !acted && !kept_waiting(feed).empty() ? seconds_ + seconds : 0;
  return idle() && !was_idle;
}

}  // namespace othismos
