// How an AI leads a co-op company: its quests, its dungeons and its war.
#pragma once

#include "server/ai/campaign/ways.h"

namespace othismos::campaign {

// A heedless one goes on as if nothing pursued it.
Wish wish_in_quest(const Realm& realm, ForceId id, bool heedless, Dice& whim);

// What it does at a dungeon, or in one. Nothing if it is ready to give its order.
std::optional<Command> choose_step_below(const State& known, ForceId id, bool heedless);

// Nothing if the levy is best where it is.
std::optional<Command> choose_post(const Realm& realm, ForceId id);

}  // namespace othismos::campaign
