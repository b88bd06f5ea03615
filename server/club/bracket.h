// The course of a tournament: who meets whom, and what follows from each result.
#pragma once

#include <vector>

#include "proto/wire.h"
#include "server/rules/values.h"

namespace othismos {

// Seeds its two or more entrants by rating, and sets out every bout.
void draw_bouts(wire::Tournament& tournament);

// Gives byes and walkovers, moves winners on, and ends it if no bout is left. Returns the indices
// of the bouts that now need a match.
std::vector<int> bouts_due(wire::Tournament& tournament);
// Returns the indices of the entrants who are to take the match's sides.
BySide<int> begin_match(wire::Tournament::Bout& bout, const std::string& match);

struct MatchEnd {
  bool played = false;  // To a result.
  Audience winner;
  BySide<bool> absent;
};
// Does nothing unless an undecided bout waits for that match, so no result counts twice.
void note_end(wire::Tournament& tournament, const std::string& match, const MatchEnd& end);

}  // namespace othismos
