// From a match's options to its first state: the map, the forces, surprise and distance.
#pragma once

#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// A seat, and the heroes that its player has made. Ready-made ones fill any places left.
struct Entrant {
  Side side = Side::first;
  std::vector<Hero> heroes;
};

int heroes_a_side(const Options& options);

// `seats` gives each seat's side.
Verdict check_options(const Content& content, const Options& options,
                      const std::vector<Side>& seats);

// The options must have passed their check.
State muster(const Content& content, const Options& options, const std::vector<Entrant>& entrants,
             Dice& dice, Cues& cues);

// A state with no units yet.
State empty_field(const Setup& setup);

// Two satyrs are "Satyr" and "Satyr II".
std::string distinct_name(const State& state, Side side, const std::string& name);

// A band is written for four heroes; its followers are cut or repeated to suit.
std::vector<const Creature*> band_for(const std::vector<const Creature*>& band, int heroes,
                                      int more = 0);

// A side's heroes are fielded together. The first is crowned, if the map calls for that.
void field_hero(State& state, Side side, Seat seat, const Hero& hero);

// After the heroes, if the set battle gives them someone to escort.
void field_ward(State& state, Seat seat);

// On the second side, the first as its leader.
void field_band(State& state, Seat seat, const std::vector<const Creature*>& band,
                const std::string& leaders_name = "");

// Puts a unit on the free tile nearest to its side's own end, in a battle under way.
void bring_on(const Play& play, Unit& unit);

// Rolls surprise and the starting distance.
void make_contact(const Play& play);

}  // namespace othismos::skirmish
