// The curious thing that stands before the hall of a floor, and the event that it tells.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// The one that the campaign's seed deals to the floor. Null if the content has none for it.
const Event* find_on(const Realm& realm, const Delve& delve);

// Null unless the company has gone up to one, whose event is still to be told.
const Event* find_awaiting(const Realm& realm, const Company& company);

}  // namespace othismos::campaign
