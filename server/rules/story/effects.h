#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// Does what the outcome says, but for its fight and its sequel. Returns each change, in words.
std::vector<std::string> take_effect(const Play& play, const Council& council,
                                     const Outcome& outcome);

}  // namespace othismos::campaign
