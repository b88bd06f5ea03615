#include "client/modules/common/club_words.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client/link/seats.h"
#include "client/modules/common/words.h"
#include "client/paint/unicode.h"
#include "shared/system/process.h"

namespace othismos {

const DuelMode& duel_mode(const std::string& id) {
  const auto* found = std::ranges::find(duel_modes, id, &DuelMode::id);
  return found == duel_modes.end() ? duel_modes.front() : *found;
}

const DuelMode& duel_mode(const wire::MatchOptions& options) {
  return duel_mode(options.has_cards() ? "cards" : options.has_phalanx() ? "phalanx" : "");
}

const char* game_name(const wire::Table& table) {
  return table.duel() ? duel_mode(table.options()).name : mode_name(table.options());
}

std::string rating_in_words(const wire::Rating& rating) {
  return std::to_string(rating.points()) + (rating.provisional() ? "?" : "");
}

std::string change_in_words(int points) {
  return fmt::format("{}{}",
                     points > 0   ? "+"
                     : points < 0 ? "−"
                                  : "±",
                     std::abs(std::int64_t{points}));
}

std::string side_with_ratings(const wire::Table& table, int side) {
  if (!table.terms().rated()) return isolated(side_name(table, side));
  std::vector<std::string> names;
  for (const wire::SeatView& seat : table.seats()) {
    if (seat.side() != side) continue;
    names.push_back(seat.name().empty() ? "(open)" : isolated(seat.name()));
    if (seat.has_rating()) names.back() += " (" + rating_in_words(seat.rating()) + ")";
  }
  return fmt::to_string(fmt::join(names, " & "));
}

std::string clock_in_words(const wire::Terms& terms) {
  const auto bank = static_cast<int>(terms.bank_seconds());
  const auto turn = static_cast<int>(terms.turn_seconds());
  if (!terms.rated()) return turn == 0 ? "No clock" : time_in_words(turn) + " a turn";
  return fmt::format("{} + {} s",
                     bank % 60 == 0 ? fmt::format("{} min", bank / 60) : time_in_words(bank),
                     terms.increment_seconds());
}

std::string when_in_words(std::int64_t seconds_since_1970) {
  constexpr std::int64_t half_a_day = 43'200;
  const std::time_t moment = seconds_since_1970;
  const std::optional<std::tm> local = local_time(moment);
  if (!local) return "";
  const std::time_t now = std::time(nullptr);
  const bool near = moment > now - half_a_day && moment < now + half_a_day;
  return near ? fmt::format("{:%R}", *local) : fmt::format("{:%F}", *local);
}

std::string off_the_board(const wire::Table& table) {
  const std::string loser = side_name(table, table.outcome().winner() == 0 ? 1 : 0);
  switch (table.outcome().cause()) {
    case wire::Outcome::TIME: return loser + " ran out of time";
    case wire::Outcome::DESERTION: return loser + " left the field";
    case wire::Outcome::AGREED: return "The sides agreed to it";
    default: return "";
  }
}

std::string ratings_after(const wire::Table& table) {
  std::vector<std::string> parts;
  for (const wire::SeatView& seat : table.seats()) {
    if (!seat.has_rating_change()) continue;
    const std::string now =
        fmt::format("{} ({})", std::int64_t{seat.rating().points()} + seat.rating_change(),
                    change_in_words(seat.rating_change()));
    if (&seat == &own_seat(table)) return "Your rating is now " + now + ".";
    parts.push_back(isolated(seat.name()) + " " + now);
  }
  return fmt::to_string(fmt::join(parts, " · "));
}

std::string why_abandoned(const wire::Table& table) {
  switch (table.outcome().cause()) {
    case wire::Outcome::CALLED_OFF: return table.title() + " is called off, with no result.";
    case wire::Outcome::DECLINED:
      return isolated(table.challenged()) + " has declined your challenge.";
    case wire::Outcome::NO_SHOW:
      if (own_seat(table).ready())
        return table.tournament().empty() ? "Your rival did not come."
                                          : "Your rival did not come, so the bout is yours.";
      return table.has_your_seat() ? "You were not ready in time." : "A player did not come.";
    default: return "The operator has ended " + table.title() + ", with no result.";
  }
}

}  // namespace othismos
