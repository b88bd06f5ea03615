// How an AI leads a company against other companies.
#pragma once

#include "server/ai/campaign/ways.h"

namespace othismos::campaign {

Wish wish_in_versus(const Realm& realm, ForceId id, Dice& whim);

// Nothing if it has none ready, or none would help.
std::optional<Command> choose_ruse(const Realm& realm, ForceId id, Dice& whim);

}  // namespace othismos::campaign
