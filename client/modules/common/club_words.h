// How the screens put ratings, terms and endings into words.
#pragma once

#include <array>

#include "client/link/club_frames.h"
#include "client/state/lore.h"

namespace othismos {

// A mode that has a ladder.
struct DuelMode {
  const char* id;
  const char* name;
  const char* figure;
  const char* caption;
  wire::MatchOptions options(const Lore& lore) const {
    return options_for(id == std::string_view("skirmish") && lore.drafts() ? "draft" : id);
  }
};
inline constexpr std::array<DuelMode, 3> duel_modes{{
    {"skirmish", "Skirmish", "figures/hoplite-sword", "Ban and pick heroes in turn, and fight."},
    {"phalanx", "Phalanx", "figures/hoplite-shove", "Your levy against theirs."},
    {"cards", "Ostraka", "figures/hoplite-rest", "Nine cells, and five cards each."},
}};
// The first, for any that it does not know.
const DuelMode& duel_mode(const std::string& id);
const DuelMode& duel_mode(const wire::MatchOptions& options);
// What is played at it. A duel has the name of its ladder.
const char* game_name(const wire::Table& table);

// "1579", or "1579?" while it is provisional.
std::string rating_in_words(const wire::Rating& rating);
// "+12", "−8" or "±0".
std::string change_in_words(int points);
// "Ann (1579) & Bea (1500?)"
std::string side_with_ratings(const wire::Table& table, int side);
// "10 min + 15 s", "1:00 a turn" or "No clock".
std::string clock_in_words(const wire::Terms& terms);
// "18:05" within half a day of now, and otherwise its date.
std::string when_in_words(std::int64_t seconds_since_1970);

// Why a match ended as it did, if that was not on the board.
std::string off_the_board(const wire::Table& table);
// "Your rating is now 1579 (+79).", or the same of each player. Empty if it has not changed.
std::string ratings_after(const wire::Table& table);
// For a match or a table that is abandoned.
std::string why_abandoned(const wire::Table& table);

}  // namespace othismos
