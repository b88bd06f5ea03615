// How the steps of a match under way reach its journal and its viewers.
#pragma once

#include "server/match/phase.h"

namespace othismos {

// Stores the latest step, and sends it to everyone. The first has what each seat brought.
void publish_step(RoomState& room, const LatestStep& latest, const AccountId& payer,
                  const Parties& parties = {});

// Keeps the present state for a broadcast's spectators, if there can be any.
void hold_for_broadcast(RoomState& room);

// What has happened since the seat's player last gave a command, if anything has.
void send_recap(RoomState& room, const PeerPointer& peer, Seat seat, std::uint64_t acted_at);

}  // namespace othismos
