// Finding, making and joining matches, within the server's limits.
#pragma once

#include "server/net/shard.h"

namespace othismos {

// The room that the peer has been let into, or why there is none.
using Admission = std::variant<RoomPointer, Refusal>;

wire::Listing listing_for(Shard& shard, const Peer& peer);
wire::Listing history_for(Shard& shard, const AccountId& account);

Admission create_match(Shard& shard, const PeerPointer& peer, wire::CreateMatch plan);
Verdict join_match(Shard& shard, const PeerPointer& peer, Room& room, const wire::JoinMatch& order);
Admission rematch(Shard& shard, const PeerPointer& peer, Room& past);

// Whether the AI has time for more work.
Verdict check_thoughts(Shard& shard);
// Whether the account may add more to the journal today.
Verdict check_writing(Shard& shard, const AccountId& account);

}  // namespace othismos
