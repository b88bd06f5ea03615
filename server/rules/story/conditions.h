// Whether an event can be told, a choice taken, and with what odds.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// Those of the side's story. A choice that fails them is not shown at all.
bool fits_story(const Realm& realm, Side side, const Conditions& when);
// Those of the company's means.
Verdict check_means(const Realm& realm, const Company& company, const Conditions& when);

Verdict check_choice(const Realm& realm, const Council& council, int choice);

struct Attempt {
  const Hero* hero = nullptr;
  int needed = 0;  // On a d20, or under.
};

// For a choice that has a check.
Attempt attempt_at(const Realm& realm, const Council& council, const Choice& choice);

}  // namespace othismos::campaign
