// When to stop running, and where.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// The place at which to wait for the nearest pursuer. Nothing while the company can still end today
// at `next` and have a choice of ground tomorrow. `goal` is where it is going in the end.
std::optional<int> choose_stand(const Realm& realm, ForceId company, int next, int goal);

// Whether it is a guard that the company has next to no chance against.
bool is_hopeless(const Realm& realm, ForceId company, const wire::Force& seen);

// Whether a march there today might run into a band that it would rather not meet so.
bool risks_being_caught(const Realm& realm, ForceId company, int next);

// Whether it would most likely win a fight that it need not pick.
bool is_worth_fighting(const Realm& realm, ForceId company, const Breed& foe);

// Whether resting here would bring on a fight that it is likely to lose.
bool must_run(const Realm& realm, ForceId company);

}  // namespace othismos::campaign
