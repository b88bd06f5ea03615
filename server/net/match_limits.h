// The server's limits on making and joining matches.
#pragma once

#include "server/net/shard.h"

namespace othismos {

// Whether the account, which has those unfinished matches, may be in one more.
Verdict check_own_limit(const std::vector<MatchRow>& own, const AccountId& account,
                        const Limits& limits);
// Whether the server may make a match of people for that account.
Verdict check_means(Shard& shard, const AccountId& creator);
// Likewise for that match, in which the AI may play.
Verdict check_means(Shard& shard, const stored::Match& record);
// Whether the AI has time for more work.
Verdict check_thoughts(Shard& shard);
// Whether the account may add more to the journal today.
Verdict check_writing(Shard& shard, const AccountId& account);

}  // namespace othismos
