// What an AI's company does in its own time, before it gives its order.
#pragma once

#include "server/ai/tactics.h"
#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// It has read the stories, as a player has who is playing for the second time.
wire::Vote choose_vote(const Realm& realm, ForceId id);

// Nothing if there is no more to do here. A company that follows another only sees to its own
// needs, and leaves the people, the chests and the foes to its leader.
std::optional<Command> choose_errand(const State& known, ForceId id, bool leads,
                                     const Tactics& tactics, Dice& whim);

}  // namespace othismos::campaign
