#include "client/modules/common/words.h"

#include <fmt/format.h>
#include "client/link/seats.h"

namespace othismos {

int our_side(const wire::Table& table) {
  return has_seat(table, table.your_seat()) && table.has_your_seat()
             ? table.seats(table.your_seat()).side()
             : table.viewing_side();
}

std::string side_name(const wire::Table& table, int side) {
  if (side == 1 && table.options().skirmish().monsters()) return "Monsters";
  if (side == 1 && wire::is_coop_campaign(table.options())) return "The enemy";
  std::vector<std::string> names;
  for (const wire::SeatView& seat : table.seats()) {
    if (seat.side() != side) continue;
    if (!seat.name().empty())
      names.push_back(seat.name());
    else if (table.status() == wire::Table::OPEN)
      names.emplace_back("(open)");
  }
  return fmt::to_string(fmt::join(names, " & "));
}

std::string seat_name(const wire::Table& table, int seat) {
  return seat >= 0 && seat < table.seats_size() ? table.seats(seat).name() : "";
}

std::string verdict_of(const wire::Table& table, std::optional<int> winner, int ours,
                       const std::string& winners_name) {
  if (!winner) return "A draw";
  if (!table.has_your_seat()) return winners_name + " won";
  return winner == ours ? "Victory" : "Defeat";
}

wire::Ground ground_as_played(const wire::MapView& map, bool versus) {
  wire::Ground ground = map.ground();
  if (versus && map.versus_goal() > 0) {
    ground.set_objective(wire::HOLD);
    ground.set_goal(map.versus_goal());
  }
  if (ground.objective() != wire::HOLD) ground.clear_shrines();
  return ground;
}

std::string objective_of(const wire::Ground& ground) {
  if (!ground.aim().empty()) return ground.aim();
  switch (ground.objective()) {
    case wire::HOLD: return fmt::format("End {} turns on a shrine.", ground.goal());
    case wire::ESCAPE:
      return ground.goal() > 0
                 ? fmt::format("Run {} of your heroes out by the exits.", ground.goal())
                 : "Run out by the exits.";
    case wire::SLAY: return "Slay the crowned leader.";
    case wire::OUTLAST: return fmt::format("Survive {} turns, yours and theirs.", ground.goal());
    default: return "Clear the field.";
  }
}

std::string describe(const Lore::Entry& entry) {
  if (entry.figures().empty()) return spell_coins(entry.name() + ". " + entry.text());
  return spell_coins(fmt::format("{}. {} ({})", entry.name(), entry.text(), entry.figures()));
}

std::string describe(const wire::Purse& purse) {
  std::vector<std::string> heaps;
  for (const CoinHeap& heap : heaps_in(purse)) heaps.push_back(heap.words());
  return heaps.empty() ? "no coins" : fmt::to_string(fmt::join(heaps, ", "));
}

std::string describe(const wire::List<wire::Term>& terms) {
  std::string words;
  for (const wire::Term& term : terms) {
    const char* sign = term.amount() < 0 ? "−" : words.empty() ? "" : "+";
    words += fmt::format("{}{} {}{}", words.empty() ? "" : ", ", term.name(), sign,
                         std::abs(term.amount()));
  }
  return words;
}

const char* equip_word(wire::GearSlot slot) {
  constexpr std::array words{"Stow", "Wield", "Ready", "Wear", "Bear"};
  return name_in(words, slot);
}

std::string sentences(std::vector<std::string> parts) {
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, " "));
}

std::string counted(int count, const char* thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string span_of(int least, int most) {
  return least == most ? std::to_string(least) : fmt::format("{}–{}", least, most);
}

std::string time_in_words(int seconds) {
  constexpr int hour = 3600;
  if (seconds >= 48 * hour) return fmt::format("{} days", seconds / (24 * hour));
  return seconds >= hour ? fmt::format("{} h", seconds / hour)
                         : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

const char* mode_name(const wire::MatchOptions& options) {
  constexpr std::array modes{"", "Skirmish", "Phalanx", "Campaign", "Cards"};
  return name_in(modes, options.mode_case());
}

std::string percent_of(const wire::Odds& odds) {
  if (odds.ways() == 0) return "0%";
  if (odds.ways() == odds.out_of()) return "100%";
  const double percent =
      100 * static_cast<double>(odds.ways()) / static_cast<double>(odds.out_of());
  return percent < 1 ? "<1%" : percent > 99 ? ">99%" : fmt::format("{:.0f}%", percent);
}

}  // namespace othismos
