// Which of a campaign's battles each audience may watch, and from which side.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

void project_battles(const State* before, const State& after, Audience audience,
                     wire::Update& update);

std::optional<wire::Cue> redact_in_battle(const State& state, const wire::Cue& cue,
                                          Audience audience);

}  // namespace othismos::campaign
