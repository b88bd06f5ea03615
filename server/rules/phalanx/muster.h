// The start of a phalanx battle.
#pragma once

#include "server/rules/phalanx/state.h"
#include "server/rules/refusal.h"

namespace othismos::phalanx {

using Seating = BySide<std::vector<Seat>>;

Verdict check_options(const Content& content, const wire::PhalanxOptions& options,
                      const Seating& seats);

// One levy is rolled, and each side gets a copy of it under its own names.
State muster(const Content& content, const wire::PhalanxOptions& options, const Seating& seats,
             Dice& dice);

// Rolls new men, and bonds among all of the levy. Their ties number its men.
void add_recruits(const Content& content, Side side, int men, std::vector<Character>& levy,
                  Dice& dice);

// Once all are enrolled: the smaller levy dreads open ground, and takes heart from narrow.
void count_the_odds(State& state);

// With no men yet.
State empty_ground(const Content& content, const Ground& ground, const Seating& seats);

// Adds an unhurt man to his side's reserve.
Man& enrol(State& state, Character character);

}  // namespace othismos::phalanx
