// Who sits where. Each change leaves the record as it was if it is refused.
#pragma once

#include "proto/stored.h"
#include "server/match/outbox.h"
#include "server/rules/refusal.h"
#include "server/rules/values.h"

namespace othismos {

std::optional<Seat> seat_of(const stored::Match& match, const std::string& account);
bool has_people(const stored::Match& match);
bool all_ready(const stored::Match& match);

Verdict set_out_seats(stored::Match& match, const wire::CreateMatch& plan);
Verdict take_seat(stored::Match& match, const Peer& peer, std::optional<int> wanted);
void give_up_seat(stored::Match& match, Seat seat);
Verdict set_ready(stored::Match& match, const Peer& peer, bool ready);
Verdict set_player(stored::Match& match, const Peer& peer, const wire::SetPlayer& order);

}  // namespace othismos
