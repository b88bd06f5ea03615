// What has come of the companies' battles with pursuers.
#pragma once

#include "server/rules/definitions.h"

namespace othismos::campaign {

struct Annals {
  int skirmishes = 0;
  int phalanxes = 0;
  int won = 0;
  int trivial = 0;  // Won with no death, and under a quarter of health lost.
  int cleared = 0;  // Skirmishes that ended with one side gone from the field.
  int stands = 0;
  int caught = 0;          // On the march.
  ById<bool> first_tries;  // Whether each kind of pursuer was beaten when first met.
  bool operator==(const Annals&) const = default;
};

struct Realm;
struct Engagement;

// A battle with a pursuer that has just ended, before its wounds are carried back.
void enter_in_annals(Realm& realm, const Engagement& engagement);

}  // namespace othismos::campaign
