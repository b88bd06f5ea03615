#include "client/modules/lobby/table_model.h"

#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/link/seats.h"
#include "client/modules/common/club_words.h"
#include "client/modules/common/words.h"
#include "client/modules/lobby/match_form.h"
#include "client/paint/unicode.h"

namespace othismos {
namespace {

bool is_open(const wire::SeatView& seat) {
  return seat.player() == wire::PERSON && seat.name().empty();
}

std::string standing_of(const wire::Table& table) {
  constexpr std::array statuses{"Waiting", "Under way", "Over", "Halted"};
  const wire::SeatView& own = own_seat(table);
  std::string words = own.awaited() ? "Your turn" : name_in(statuses, table.status());
  if (table.paused()) words = "Paused";
  if (own.awaited() && (table.terms().turn_seconds() > 0 || table.terms().rated()))
    words += ", " + time_in_words(static_cast<int>(own.seconds_left())) + " left";
  if (table.score().turn() > 0)
    words += fmt::format(" · {} {}", table.options().has_campaign() ? "day" : "turn",
                         table.score().turn());
  if (table.score().sides_size() == 2)
    words += fmt::format(" · {}–{}", table.score().sides(0), table.score().sides(1));
  if (table.terms().rated()) words += table.tournament().empty() ? " · rated" : " · tournament";
  if (table.terms().bots()) words += " · bots";
  if (table.terms().invite_only()) words += " · private";
  if (table.terms().broadcast()) words += " · broadcast";
  if (table.spectators() > 0) words += fmt::format(" · {} watching", table.spectators());
  return words;
}

std::vector<ListedMatch::Way> ways_into(const wire::Table& table) {
  using enum ListedMatch::Way;
  if (table.has_your_seat()) return {table.status() == wire::Table::HALTED ? concede : go_back};
  if (table.has_room() || has_open_seat(table)) return {join, watch};
  return {watch};
}

bool has_levies(const wire::Table& table) {
  return table.options().has_phalanx() && table.options().phalanx().puzzle().empty() &&
         table.lesson().empty();
}

std::string city_named(const wire::PhalanxOptions& options, int side) {
  return side >= 0 && side < options.cities_size() ? options.cities(side) : "";
}

std::string levies_in_words(const wire::Table& table, const Lore& lore) {
  const wire::PhalanxOptions& options = table.options().phalanx();
  if (!options.levies().empty()) return "One is rolled for both sides";
  if (options.cities().empty()) return "Each side's first player brings one";
  const auto levy_of = [&](int side) -> std::string {
    const std::string& city = lore.entry(wire::Glossary::CITY, city_named(options, side)).name();
    return city.empty() ? "its first player's" : possessive(city);
  };
  return fmt::format("One side has {}, and the other {}", levy_of(0), levy_of(1));
}

}  // namespace

ListedMatch listed_match(const wire::Table& table) {
  return {fmt::format("{} against {}", side_with_ratings(table, 0), side_with_ratings(table, 1)),
          fmt::format("{} · {} · {}{}", standing_of(table),
                      table.lesson().empty() ? mode_name(table.options()) : "Lesson", table.title(),
                      table.mods().empty() ? "" : " · with mods"),
          own_seat(table).awaited(), ways_into(table)};
}

ListedSeat listed_seat(const wire::Table& table, int index) {
  const wire::SeatView& seat = table.seats(index);
  ListedSeat listed{"Open seat", fmt::format("Side {}", seat.side() + 1), is_open(seat)};
  if (listed.open && !table.challenged().empty())
    listed.name = "For " + isolated(table.challenged());
  if (seat.has_rating()) listed.details += " · " + rating_in_words(seat.rating());
  if (table.has_maker() && table.maker() == index && !table.has_seconds_to_begin())
    listed.details += " · maker";
  if (!listed.open) {
    const bool mine = table.has_your_seat() && table.your_seat() == index;
    listed.name = isolated(seat.name()) + (mine ? " (you)" : "");
    listed.details += seat.ready() ? " · ready" : " · not ready";
  }
  if (table.terms().rated() || !table.challenged().empty()) return listed;
  if (!table.has_your_seat() || (seat.player() == wire::PERSON && !listed.open)) return listed;
  constexpr std::array players{wire::PERSON, wire::NORMAL_AI, wire::HARD_AI, wire::EASY_AI};
  const auto now = std::ranges::find(players, seat.player()) - players.begin();
  auto& change = *listed.change.emplace().mutable_set_player();
  change.set_match(table.match());
  change.set_seat(index);
  change.set_player(players.at((now + 1) % players.size()));
  return listed;
}

bool has_open_seat(const wire::Table& table) { return std::ranges::any_of(table.seats(), is_open); }

wire::ClientFrame sit_frame(const std::string& match, int seat) {
  wire::ClientFrame frame = join_frame(match);
  frame.mutable_join_match()->set_seat(seat);
  return frame;
}

bool takes_own_levy(const wire::Table& table) {
  const wire::PhalanxOptions& options = table.options().phalanx();
  return has_levies(table) && table.has_your_seat() && options.levies().empty() &&
         city_named(options, own_seat(table).side()).empty();
}

std::vector<std::pair<std::string, std::string>> terms_in_words(const wire::Table& table,
                                                                const Lore& lore) {
  const wire::Terms& terms = table.terms();
  std::vector<std::pair<std::string, std::string>> all{
      {"Match", table.match()},
      {terms.rated() ? "Its seats are open to" : "Open to",
       terms.invite_only() ? "Those with an invite" : "Everyone"},
      {"Clock", terms.rated() || terms.turn_seconds() > 0 ? clock_in_words(terms) : "None"},
      {terms.invite_only() && !terms.rated() ? "Invited spectators see" : "Spectators see",
       terms.broadcast() ? "Either side's secrets, after a delay. Being ready agrees to this"
                         : "Only what both sides know"}};
  for (const wire::Mod& mod : table.mods())
    all.emplace_back("Mod", isolated(mod.name()) + " " + mod.version());
  if (terms.rated())
    all.emplace_back("Rated", "Anyone may watch. It is lost on time, or by leaving");
  if (has_levies(table) && !lore.all_of(wire::Glossary::CITY).empty())
    all.emplace_back("Levies", levies_in_words(table, lore));
  if (!table.options().has_skirmish()) return all;
  const wire::SkirmishOptions& options = table.options().skirmish();
  const auto usual = [](int value) { return value == 0 ? "The usual" : std::to_string(value); };
  if (options.draft()) all.emplace_back("Map and heroes", "Drafted");
  all.insert(all.end(), {{"Heroes on a side", usual(options.heroes())},
                         {"Level", usual(options.level())},
                         {"Turn order", name_in(order_names, options.order())},
                         {"Ties", name_in(tie_break_names, options.tie_break())}});
  return all;
}

}  // namespace othismos
