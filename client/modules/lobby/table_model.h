// What a table says to someone in the lobby, and what they can ask of it.
#pragma once

#include <optional>
#include <vector>

#include "client/state/lore.h"

namespace othismos {

// A row of the list of matches.
struct ListedMatch {
  enum class Way : std::uint8_t { join, watch, go_back, concede };

  std::string sides;
  std::string details;
  bool own_turn = false;
  std::vector<Way> ways;
};

ListedMatch listed_match(const wire::Table& table);

// A row of a table's seats.
struct ListedSeat {
  std::string name;
  std::string details;
  bool open = false;
  // The request that gives it to the next in turn of a person and the three AIs, if it may be sent.
  std::optional<wire::ClientFrame> change;
};

ListedSeat listed_seat(const wire::Table& table, int index);
bool has_open_seat(const wire::Table& table);
wire::ClientFrame sit_frame(const std::string& match, int seat);

// Whether the options leave the men of the player's side to its players.
bool takes_own_levy(const wire::Table& table);

// Names and values: the clock, what spectators see, and a battle's options.
std::vector<std::pair<std::string, std::string>> terms_in_words(const wire::Table& table,
                                                                const Lore& lore);

}  // namespace othismos
