#pragma once

#include <vector>

#include "shared/view.h"

namespace othismos {

// What a campaign's view offers a company besides its prompt: walks, visits, trades and cards.
// Grouped by kind, and no group is empty.
std::vector<std::vector<wire::Command>> errands_in(const MatchView& view, int company);

// The posts for the levy, and the ruses.
std::vector<std::vector<wire::Command>> schemes_in(const wire::CampaignPrompt& prompt);

}  // namespace othismos
