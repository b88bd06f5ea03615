#include "client/modules/club/tournament_model.h"

#include <fmt/format.h>

#include <numeric>

#include "client/modules/common/club_words.h"
#include "client/modules/common/words.h"
#include "client/paint/unicode.h"

namespace othismos {
namespace {

using wire::Tournament;

bool is_a_knockout(const Tournament& tournament) {
  return tournament.format() == Tournament::KNOCKOUT;
}

// Null if the number, which a server has sent, is nobody's.
const Tournament::Entrant* entrant_at(const Tournament& tournament, bool given, int index) {
  return given && index >= 0 && index < tournament.entrants_size() ? &tournament.entrants(index)
                                                                   : nullptr;
}

}  // namespace

std::string kind_of_tournament(const Tournament& tournament) {
  return fmt::format("{} · {} · {}{}{}", is_a_knockout(tournament) ? "Knockout" : "Round robin",
                     duel_mode(tournament.options()).name, clock_in_words(tournament.terms()),
                     tournament.terms().broadcast() ? " · broadcast" : "",
                     tournament.terms().bots() ? " · for bots" : "");
}

std::string state_of_tournament(const Tournament& tournament) {
  switch (tournament.status()) {
    case Tournament::ENTERING:
      return fmt::format("Starts in {} · {} of {} entered",
                         time_in_words(static_cast<int>(tournament.seconds_to_start())),
                         tournament.entrants_size(), tournament.most_entrants());
    case Tournament::RUNNING:
      return fmt::format("Under way · {} entrants", tournament.entrants_size());
    case Tournament::CANCELLED: return "Cancelled";
    default: break;
  }
  const auto* winner = entrant_at(tournament, tournament.has_winner(), tournament.winner());
  return winner ? isolated(winner->person().name()) + " has won" : "Over, with no winner";
}

int rounds_in(const Tournament& tournament) {
  constexpr int most = 64;
  return tournament.bouts().empty() ? 0
                                    : std::clamp(tournament.bouts().rbegin()->round(), 0, most) + 1;
}

int present_round(const Tournament& tournament) {
  const auto open =
      std::ranges::find(tournament.bouts(), Tournament::Bout::UNDECIDED, &Tournament::Bout::result);
  const int last = std::max(0, rounds_in(tournament) - 1);
  return open == tournament.bouts().end() ? last : std::clamp(open->round(), 0, last);
}

std::string round_name(const Tournament& tournament, int round) {
  constexpr std::array last{"Final", "Semi-finals", "Quarter-finals"};
  const std::string named =
      is_a_knockout(tournament) ? name_in(last, rounds_in(tournament) - 1 - round) : "";
  return named.empty() ? fmt::format("Round {}", round + 1) : named;
}

std::array<Contender, 2> contenders_in(const Tournament& tournament, const Tournament::Bout& bout,
                                       const std::string& own_account) {
  const bool decided = bout.result() != Tournament::Bout::UNDECIDED;
  const auto contender = [&](const Tournament::Entrant* entrant,
                             Tournament::Bout::Result win) -> Contender {
    if (!entrant) return {decided ? "A bye" : "…"};
    const bool won = bout.result() == win;
    const bool drawn = bout.result() == Tournament::Bout::DRAW;
    const char* mark = drawn ? "½" : bout.walkover() ? (won ? "+" : "−") : won ? "1" : "0";
    return {entrant->person().name(),
            decided ? mark : "",
            true,
            won,
            decided && !won && !drawn,
            entrant->person().account() == own_account};
  };
  return {
      contender(entrant_at(tournament, bout.has_first(), bout.first()), Tournament::Bout::FIRST),
      contender(entrant_at(tournament, bout.has_second(), bout.second()),
                Tournament::Bout::SECOND)};
}

std::vector<int> standings_of(const Tournament& tournament) {
  std::vector<int> order(tournament.entrants_size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](int index) { return tournament.entrants(index).place(); });
  return order;
}

}  // namespace othismos
