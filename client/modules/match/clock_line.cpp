#include "client/modules/match/clock_line.h"

#include <fmt/format.h>

#include "client/link/seats.h"
#include "client/modules/common/words.h"
#include "client/paint/unicode.h"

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

// The player's own, and that of whoever else is on the move or, if nobody is, of a rival.
ClockLine banks_of(const Feed& feed) {
  constexpr int last_seconds = 20;
  const wire::Table& table = feed.table;
  const auto ours = std::ranges::find(table.seats(), our_side(table), &wire::SeatView::side);
  const int own =
      table.has_your_seat() ? table.your_seat() : static_cast<int>(ours - table.seats().begin());
  int other = own;
  for (int seat = 0; seat < table.seats_size() && own < table.seats_size(); ++seat) {
    const bool rival = table.seats(seat).side() != table.seats(own).side();
    if (seat != own && (feed.seconds_left(seat) || (rival && other == own))) other = seat;
  }
  if (!feed.bank_of(own) || !feed.bank_of(other)) return {};
  // Names could be long enough to push a time out of sight.
  const bool ally = table.seats(other).side() == table.seats(own).side();
  const char* first = table.has_your_seat() ? "You" : "Black";
  const char* second = ally ? "Ally" : table.has_your_seat() ? "Rival" : "Red";
  return {fmt::format("{} {} · {} {}", first, time_in_words(feed.bank_of(own).value_or(0)), second,
                      time_in_words(feed.bank_of(other).value_or(0))),
          table.has_your_seat() && feed.seconds_left(own).value_or(INT_MAX) <= last_seconds};
}

// What an opponent does not see on the board.
std::string news_of_others(const Feed& feed) {
  const auto gone = (std::chrono::steady_clock::now() - feed.table_read) / std::chrono::seconds(1);
  for (const wire::SeatView& seat : feed.table.seats()) {
    if (&seat == &own_seat(feed.table)) continue;
    const int left = static_cast<int>(std::max<std::int64_t>(0, seat.deserts_in() - gone));
    if (seat.deserts_in() > 0)
      return fmt::format("{} has {} to come back", isolated(seat.name()), time_in_words(left));
    if (seat.autoplay()) return isolated(seat.name()) + " is on Auto";
  }
  return "";
}

ClockLine time_left(const Feed& feed) {
  const wire::Table& table = feed.table;
  if (table.delay_seconds() > 0) return delay_line(table);
  if (table.terms().rated()) return banks_of(feed);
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

ClockLine delay_line(const wire::Table& table) {
  if (table.delay_seconds() == 0) return {};
  return {"Broadcast, " + time_in_words(static_cast<int>(table.delay_seconds())) + " behind"};
}

const wire::SeatView* draw_offerer(const wire::Table& table) {
  if (!table.has_your_seat() || own_seat(table).offers_draw()) return nullptr;
  const auto found = std::ranges::find_if(table.seats(), &wire::SeatView::offers_draw);
  return found == table.seats().end() ? nullptr : &*found;
}

ClockLine clock_line(const Feed& feed, const std::string& menu_control, bool idle) {
  if (feed.over || feed.table.paused()) return {};
  ClockLine line = time_left(feed);
  // The time comes first, as the end of the line may be shortened.
  const auto append = [&](const std::string& more) {
    if (!more.empty()) line.words += (line.words.empty() ? "" : " · ") + more;
  };
  if (const wire::SeatView* offerer = draw_offerer(feed.table))
    append(isolated(offerer->name()) + " offers a draw");
  if (own_seat(feed.table).offers_draw()) append("You have offered a draw");
  append(pause_request(feed.table, menu_control));
  append(news_of_others(feed));
  if (const std::vector<std::string> waiting = kept_waiting(feed);
      idle && !waiting.empty() && !feed.table.terms().rated()) {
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
