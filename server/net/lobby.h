// Making matches, and finding a table to share, within the server's limits.
#pragma once

#include "server/net/request.h"

namespace othismos {

// These two are steps of the request.
Verdict create_match(Request& request, wire::CreateMatch plan);
Verdict rematch(Request& request, const stored::Match& past);

// Whether the account, which has those unfinished matches, may be in one more.
Verdict check_own_limit(const std::vector<MatchRow>& own, const AccountId& account,
                        const Limits& limits);
// Whether the AI has time for more work.
Verdict check_thoughts(Shard& shard);
// Whether the account may add more to the journal today.
Verdict check_writing(Shard& shard, const AccountId& account);

}  // namespace othismos
