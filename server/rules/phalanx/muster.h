// The start of a phalanx battle.
#pragma once

#include "server/rules/phalanx/levy.h"
#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

using Seating = BySide<std::vector<Seat>>;

Verdict check_options(const Content& content, const wire::PhalanxOptions& options,
                      const Seating& seats);

// What the sides' players have chosen to bring. Each has passed its check.
using Brought = BySide<std::optional<Levy>>;

// If the options give numbers of men, or the content has no city, one levy is rolled for both
// sides.
State muster(const Content& content, const wire::PhalanxOptions& options, const Seating& seats,
             Dice& dice, const Brought& brought = {});

// Rolls new men, and bonds among all of the levy. Their ties number its men.
void add_recruits(const Content& content, Side side, int men, std::vector<Character>& levy,
                  Dice& dice);

// Once all are enrolled: each side has a leader, the ground its features, and the smaller levy
// dreads open ground or takes heart from narrow.
void take_the_field(State& state, Dice& dice);

// With no men yet.
State empty_ground(const Content& content, const Ground& ground, const Seating& seats);

// Adds an unhurt man to his side's reserve.
Man& enrol(State& state, Character character);

}  // namespace othismos::phalanx
