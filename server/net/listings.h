// The lobby, which is a query, and so the same on every node.
#pragma once

#include "server/store/tables/directory.h"

namespace othismos {

// The unfinished ones that the account has not conceded, or has made for the AI.
std::vector<MatchRow> matches_of(Directory& directory, const AccountId& account);

// Empty if there is none.
MatchId best_to_watch(Directory& directory, const AccountId& account);
wire::Listing listing_for(Directory& directory, const AccountId& account, Moment now);
wire::Listing history_for(Directory& directory, const AccountId& account);

}  // namespace othismos
