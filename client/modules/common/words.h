// How the screens put the server's values into words.
#pragma once

#include "client/link/skirmish_view.h"
#include "client/modules/common/money.h"
#include "client/state/lore.h"

namespace othismos {

// Empty for a value that a later server has added.
template <std::size_t N>
const char* name_in(const std::array<const char*, N>& names, int value) {
  return value >= 0 && std::cmp_less(value, N) ? names[value] : "";
}

inline constexpr std::array angle_names{"Front", "Flank", "Rear", "Exposed", "Helpless"};

// A spectator's is the one whose view it has, or else the first.
int our_side(const wire::Table& table);
std::string side_name(const wire::Table& table, int side);
std::string seat_name(const wire::Table& table, int seat);

std::optional<int> winner_in(const auto& result) {
  return result.has_winner() ? std::optional(result.winner()) : std::nullopt;
}
// Whether the player has won. One who only watches shares the winner's joy.
inline bool is_crowned(const wire::Table& table, std::optional<int> winner) {
  return winner && (!table.has_your_seat() || winner == our_side(table));
}
std::string verdict_of(const wire::Table& table, std::optional<int> winner, int ours,
                       const std::string& winners_name);

// With the objective that it has in versus, or against its monsters.
wire::Ground ground_as_played(const wire::MapView& map, bool versus);
std::string objective_of(const wire::Ground& ground);
std::string describe(const Lore::Entry& entry);
// "12 platinum, 3 gold"
std::string describe(const wire::Purse& purse);
// "armour 4, shield −1"
std::string describe(const wire::List<wire::Term>& terms);
const char* equip_word(wire::GearSlot slot);

// Those that are not empty, one after another.
std::string sentences(std::vector<std::string> parts);
// "1 tile", or "3 tiles".
std::string counted(int count, const char* thing);
// "6", or "6–8".
std::string span_of(int least, int most);
// "0:45", "3 h" or "2 days".
std::string time_in_words(int seconds);
const char* mode_name(const wire::MatchOptions& options);
inline std::string possessive(const std::string& name) {
  return name + (name.ends_with('s') ? "'" : "'s");
}

// Never 0% or 100% unless it is so.
std::string percent_of(const wire::Odds& odds);

}  // namespace othismos
