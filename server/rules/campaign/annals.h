// What has come of the companies' battles and marches.
#pragma once

#include "server/rules/definitions.h"

namespace othismos::campaign {

struct Annals {
  // The first eight are of battles with pursuers.
  int skirmishes = 0;
  int phalanxes = 0;
  int won = 0;
  int trivial = 0;  // Won with no death, and under a quarter of health lost.
  int cleared = 0;  // Skirmishes that ended with one side gone from the field.
  int stands = 0;
  int caught = 0;           // On the march.
  ById<bool> first_tries;   // Whether each kind of pursuer was beaten when first met.
  int duels = 0;            // Battles between companies.
  std::vector<int> routes;  // That any company has travelled.
  bool operator==(const Annals&) const = default;
};

struct Realm;
struct Engagement;

// A battle that has just ended, before its wounds are carried back.
void enter_in_annals(Realm& realm, const Engagement& engagement);

}  // namespace othismos::campaign
