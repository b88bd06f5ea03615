// Ratings as they are kept: what a result does to them, the ladders, and what a profile shows.
#pragma once

#include "server/store/tables/tables.h"

namespace othismos {

// An empty one, before its first result.
stored::Career career_at(Tables& tables, const AccountId& account,
                         const wire::MatchOptions& options, const wire::Terms& terms);
// Gives each taken seat of a rated match its player's present rating.
void note_ratings(Tables& tables, stored::Match& match);
// For the commit that ends it. If it is rated and has a result, it is saved with the changes.
void rate_match(Tables& tables, stored::Match& match);

// The mode must be one of `ladders`.
wire::Ladder ladder_for(Tables& tables, const wire::GetLadder& asked, const AccountId& viewer);
// For each mode in which the account has a result.
std::vector<wire::Career> careers_of(Tables& tables, const stored::Account& account);

}  // namespace othismos
