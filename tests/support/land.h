// Campaign rules are tested on small written worlds.
#pragma once

#include "server/rules/campaign/campaign.h"
#include "tests/support/board.h"

namespace othismos {

// A world's TOML from a line of routes such as "a-b b-c:8:road c-d:4:track:hidden". A route is 4
// leagues of track unless it says otherwise. `sites` gives the places that are not plains; a and z
// are cities, and the two starts. Posts are TOML's own.
std::string world_text(const std::string& routes, const std::string& posts,
                       const std::map<char, std::string>& sites = {});

// That world, with these steps of the main quest before its usual one, "go".
std::string with_steps(const std::string& world, const std::string& steps);

// One whose quest begins in the dungeon "pit" at a, with a lock on its first floor and a lever on
// its second.
std::string world_with_a_dungeon(const std::string& posts = "");

// One whose quest begins with a war. The Host comes from e by d, the pass c and b, a route a day.
std::string world_at_war();

// Any place can have this town. Beside its gate are a shop, a priest, a barracks, a tavern, a
// chest, an elder, and a hoard behind a foe.
constexpr std::string_view hamlet_plan =
    "SPBTCE#H"
    "G.....#F"
    "........"
    "........"
    "........";
inline const std::map<char, std::string> hamlet_at_home{{'a', "'city', town = 'hamlet'"}};
std::string hamlet_map();

class Land {
 public:
  using Edits = std::vector<std::pair<std::string, std::string>>;

  // With one company for each of `sides`. It is co-op if they are all on the first, and otherwise a
  // conquest unless the options name a goal.
  explicit Land(const std::string& world, const std::vector<Side>& sides = {Side::first},
                wire::CampaignOptions options = {}, const Edits& to_the_rules = {});

  // An order for each company that is awaited: a letter marches there, "." rests, "?" wanders, "+"
  // recruits, and a digit follows that company.
  void day(const std::string& orders);

  wire::Command order(int company, char what) const;
  static wire::Command enlistment();
  void play(Seat seat, const wire::Command& command);
  // These two return why it was refused, or nothing.
  std::string attempt(int index, const wire::CampaignCommand& order);
  std::string visit(char fixture, int index = 0);
  void put(int index, char letter);

  // Ends the battle in which that company is. The loser's units flee, or fall.
  void settle(int index, bool wins, bool fatally = false);

  // The skirmish that was begun last.
  skirmish::State& skirmish() { return std::get<skirmish::State>(state.engagements.back().battle); }
  // The AI answers one prompt of that battle.
  void fight_on();
  // All that has been told, as one text.
  std::string told() const;

  // A letter, or two for a route.
  std::string where(campaign::ForceId force) const;
  std::string company_at(int company = 0) const { return where({company}); }
  std::string pursuer_at(int post = 0) const { return where({campaign::most_companies + post}); }
  std::string battles() const;

  int place(char letter) const;
  campaign::Company& company(int index = 0) { return state.realm.companies[index]; }

  std::shared_ptr<const Edition> edition;
  campaign::State state;
  SecretDice dice = SecretDice::seeded(1);
  Cues cues;
};

}  // namespace othismos
