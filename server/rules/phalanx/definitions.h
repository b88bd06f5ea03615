// What the content says of the phalanx battle. docs/content.md gives the meaning of each field.
#pragma once

#include "server/rules/definitions.h"

namespace othismos::phalanx {

enum Rank { front, centre, rear, support, rank_count };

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
};

struct Ancillary : Named {
  int arete = 0;
  Perks perks;
};

// A relationship. Each pair of values is for its senior and its junior.
struct Bond : Named {
  std::array<std::string, 2> roles;
  std::array<int, 2> morale{};
  int damage = 0;
  int grief = 0;
};

struct Ground : Named {
  int files = 0;
  const Terrain* verge = nullptr;
  int outnumbered = 0;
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
};

}  // namespace othismos::phalanx
