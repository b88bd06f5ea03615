// What players bring to a match from their accounts, and take home again. Both are for a commit.
#pragma once

#include "server/match/match.h"
#include "server/modes/activity.h"
#include "server/store/tables/tables.h"

namespace othismos {

struct Muster {
  stored::Match record;  // With its ratings, and the parties that are at stake.
  Parties parties;
  Activity::Pointer position;  // Of its origin, if it has one.
};

Muster muster_for(Tables& tables, const Match::EditionPointer& edition,
                  const stored::Match& record);
// Replaces the co-op party's heroes of the same ids.
void send_home(Tables& tables, const AccountId& id, const std::vector<Hero>& heroes);

// The account must be locked, for the answer to hold. The match that is named does not count.
bool party_is_away(Tables& tables, const AccountId& account, const MatchId& but_for = {});

}  // namespace othismos
