// What the content says of the phalanx battle. docs/makers/content.md gives the meaning of each
// field.
#pragma once

#include "server/rules/definitions.h"
#include "server/rules/values.h"

namespace othismos::phalanx {

enum Rank { front, centre, rear, support, rank_count };

constexpr int widest_ground = 8;
constexpr int best_training = 5;

// What a trait or an ancillary gives. A man has the sum of his own.
struct Perks {
  std::array<int, rank_count> morale{};  // By rank.
  int wing = 0;
  int inspires = 0;
  int nerve = 0;
  std::array<int, 3> damage{};  // Sword, spear, javelin.
  int guard = 0;
  int push = 0;
  int healing = 0;
  int javelins = 0;

  void operator+=(const Perks& more);
  bool operator==(const Perks&) const = default;
};

struct Trait : Named {
  Perks perks;
  std::optional<int> cost;  // With none, it is not for sale.
  bool earned = false;      // No recruit is born with it.
};

struct Ancillary : Named {
  int arete = 0;
  Perks perks;
  std::optional<int> cost;
};

// A kind of man that a levy can buy.
struct Grade : Named {
  int talent = 0;
  int training = 0;
  int cost = 0;
};

struct Recruit {
  const Grade* grade = nullptr;
  const Trait* trait = nullptr;  // These two may be null.
  const Ancillary* ancillary = nullptr;
  bool operator==(const Recruit&) const = default;
};

// How a city's men fight otherwise than the rest.
struct Custom {
  int call_morale = 0;
  int push_pressure = 0;
  int opening_pressure = 0;
  int bash_morale = 0;
  bool covers_both = false;
};

struct City : Named {
  Custom custom;
  int budget = 0;
  std::vector<std::string> names;
  std::vector<Recruit> ready_made;
};

// A relationship. Each pair of values is for its senior and its junior.
struct Bond : Named {
  std::array<std::string, 2> roles;
  std::array<int, 2> morale{};
  int damage = 0;
  int grief = 0;
};

// What makes one file's ground differ from the next.
struct Feature : Named {
  // Its holder has these two.
  int to_hit = 0;
  int weight = 0;

  int footing = 0;  // For whichever side is shoved there.
  bool gaps = false;
  bool sheltered = false;

  bool held() const { return to_hit != 0 || weight != 0; }
};

inline const Feature featureless;

// The strip of ground on which two files meet.
struct Lane {
  const Feature* feature = nullptr;
  Side holder = Side::first;
  int pressure = 0;  // Above 0 if the first side is gaining.

  int pressure_for(Side side) const { return side == Side::first ? pressure : -pressure; }
  bool operator==(const Lane&) const = default;
};

using Lanes = std::array<Lane, widest_ground>;

struct Ground : Named {
  int files = 0;
  const Terrain* verge = nullptr;
  int outnumbered = 0;
  std::vector<const Feature*> features;
  int dealt = 0;  // How many of those a battle has.
};

struct Shields {
  int to_hit = 0;
  int guard = 0;
  int cover = 0;
  int weight = 0;
};

struct Pressure {
  int most = 0;
  int wound = 0;
  int bash = 0;
  int push = 0;
};

// The morale that each of these costs.
struct Panic {
  int flight = 0;
  int broken_file = 0;
  int leader = 0;
};

struct Tunables {
  std::array<std::vector<std::string>, 2> names;  // For each side.
  int fielded = 0;
  int reserves = 0;
  int full_levy() const { return fielded + reserves; }
  Throw talent;
  Throw training;
  int most_ancillary_arete = 0;
  int bond_tries = 0;
  int health = 0;
  int least_morale = 0;
  int most_morale = 0;
  int low_arete = 0;
  int low_arete_penalty = 0;
  int nerve_margin = 0;

  int to_hit = 0;
  int depth_bonus = 0;
  int flank_bonus = 0;
  int prone_bonus = 0;
  std::array<Throw, 3> damage;  // Sword, spear, javelin.
  int injuring_blow = 0;
  int javelins = 0;
  int javelin_files = 0;
  int flank_files = 0;
  Throw healing;
  int healing_morale = 0;
  int mending_percent = 0;

  int days = 0;
  int fatigue = 0;
  std::vector<int> reprieves;  // Falling.
  int tended = 0;
  int tending_health = 0;
  int night_health = 0;

  Throw shove_dice;
  int shove_fatigue = 0;
  int shove_cooldown = 0;
  int shove_crush = 0;
  int shove_won_morale = 0;
  int shove_lost_morale = 0;
  std::optional<int> shove_perks;  // The most that a file's traits and ancillaries add.

  int hold_morale = 0;
  int least_levy = 0;

  // Each of the rest is a rule that a content may lack.
  std::optional<Shields> shields;
  std::optional<Pressure> pressure;
  std::optional<Panic> panic;
  std::optional<int> call_after;
  std::optional<int> steady_morale;
};

// A position that is set up by hand. Men are numbered as `men` lists them.
struct Puzzle : Named {
  struct Piece {
    std::string name;
    int file = 0;  // He stands behind those of his side who are listed there before him.
    Side side = Side::first;
    int arete = 0;
    int health = 0;
    int spirit = 0;
    int javelins = 0;
    const Trait* trait = nullptr;
    bool acted = false;
    bool open = false;
    bool prone = false;
    bool leads = false;
  };

  std::string hint;
  int order = 0;
  int turns = 0;
  const Ground* ground = nullptr;
  BySide<const City*> cities;
  Lanes lanes;
  std::vector<Piece> men;
  std::vector<int> quarry;
  std::vector<int> wards;
};

}  // namespace othismos::phalanx
