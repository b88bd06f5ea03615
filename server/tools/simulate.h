// Matches between AIs, with no network and no store.
#pragma once

#include "server/tools/phalanx_tally.h"
#include "server/tools/skirmish_tally.h"

namespace othismos {

// From words such as "hard,square". Throws at one that it does not know.
Tactics parse_tactics(std::string_view spec);

struct Trial {
  wire::MatchOptions options;
  int matches = 1;
  std::uint64_t seed = 0;
  Tactics a;
  Tactics b;
  int allies = 1;             // Seats on each side of players.
  std::vector<Hero> party_a;  // With none, or too few, ready-made heroes fill the places.
  std::vector<Hero> party_b;
};

struct Tally {
  int wins_a = 0;
  int wins_b = 0;
  int draws = 0;
  int wins_first_side = 0;
  int median_turns = 0;
  std::map<std::string, int> milestones;  // The matches that reached each.
  PhalanxTally phalanx;                   // Its actions are a's.
  SkirmishTally skirmish;                 // So are its blows.
  std::vector<campaign::Annals> annals;   // These two are of each campaign.
  std::vector<std::vector<std::string>> events;
  std::int64_t commands = 0;
  std::string signature;  // A hash of every cue: it follows from the seed, content, rules and AI.
};

// a and b change ends each match, unless b leads monsters. The options' cities go with them.
Tally simulate(const Match::EditionPointer& edition, const Trial& trial);

}  // namespace othismos
