// The Host's road, and the levies that are posted on it.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// Null if the world has none.
const Pursuer* host_of(const Realm& realm);

// The men that an army brings today.
Breed::Return army_of(const Pursuer& pursuer);

// Whether the companies' levies are there to fight.
bool levies_are_at(const Realm& realm, const Spot& spot);

// The places ahead of the Host that the levies can reach first.
std::vector<wire::CampaignPrompt::Post> posts_open(const Realm& realm);
Verdict check_post(const Realm& realm, int place);
void post_levies(const Play& play, int place);

// It marches tomorrow, if it has not set out yet.
void provoke_host(Realm& realm);

// The home city makes up the levies' numbers.
void raise_militia(const Play& play);

// At dawn: posted levies mend, and go home if the Host has got past them.
void keep_station(const Play& play);

// After the levies have lost their post.
void lose_station(const Play& play);

}  // namespace othismos::campaign
