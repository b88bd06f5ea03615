// The lessons and puzzles that a server offers, and which of them the player has been through.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>

#include "client/link/seats.h"
#include "proto/wire.h"

namespace othismos {

class SchoolModel {
 public:
  enum class Shelf : std::uint8_t { lessons, puzzles };

  void hear(const wire::ServerFrame& frame) {
    if (!frame.table().lesson().empty()) shelf = Shelf::lessons;
    if (!puzzle_at(frame.table()).empty()) shelf = Shelf::puzzles;
    if (!frame.listing().finished()) return;
    played_.clear();
    solved_.clear();
    for (const wire::Table& table : frame.listing().tables()) {
      played_.insert(table.lesson());
      if (was_solved(table)) solved_.insert(puzzle_at(table));
    }
  }

  bool done(const wire::Lesson& lesson) const { return played_.contains(lesson.id()); }
  bool done(const wire::Puzzle& puzzle) const { return solved_.contains(puzzle.id()); }

  // The first that is yet to be done; or, once all have been, the first.
  int suggested(const auto& all) const {
    const auto found = std::ranges::find_if(all, [&](auto& one) { return !done(one); });
    return found == all.end() ? 0 : static_cast<int>(found - all.begin());
  }

  Shelf shelf = Shelf::lessons;  // It follows the match that the player was last in.

 private:
  static const std::string& puzzle_at(const wire::Table& table) {
    return table.options().phalanx().puzzle();
  }

  static bool was_solved(const wire::Table& table) {
    return table.outcome().has_winner() && table.outcome().winner() == 0 &&
           has_seat(table, table.your_seat()) && table.seats(table.your_seat()).side() == 0;
  }

  std::set<std::string> played_;
  std::set<std::string> solved_;
};

}  // namespace othismos
