// Buying and selling, and the services of priests, barracks and taverns.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

using wire::Trade;

// All that the fixture would discuss with the company, each with its price, or why it is closed.
// This is the one judge of a trade: one that is not here is refused.
std::vector<wire::Deal> deals_at(const Realm& realm, const Company& company, Stand stand);
Money price_of(const Realm& realm, const Company& company, const Trade& trade);

Verdict check_trade(const Realm& realm, const Company& company, const Trade& trade);
void make_trade(const Play& play, ForceId id, const Trade& trade);

}  // namespace othismos::campaign
