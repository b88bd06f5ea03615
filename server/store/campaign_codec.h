// A campaign to and from the journal. Its battles are in the same entries, so what a battle brings
// home is stored in the very commit that ends it.
#pragma once

#include "proto/stored.h"
#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// Writes what has changed since `before`, or everything if there is none.
void record(const State* before, const State& after, stored::Entry& entry);

// Brings a state, empty at first, up to an entry.
void fold(const Content& content, const stored::Entry& entry, State& state);

}  // namespace othismos::campaign
