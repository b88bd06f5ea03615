// Who sits where. Each change leaves the record as it was if it is refused.
#pragma once

#include "proto/stored.h"
#include "server/match/outbox.h"
#include "server/rules/refusal.h"
#include "server/rules/values.h"

namespace othismos {

std::optional<Seat> seat_of(const stored::Match& match, const std::string& account);
bool has_people(const stored::Match& match);
inline bool is_open(const stored::Seat& seat) {
  return seat.player() == wire::PERSON && seat.name().empty();
}
bool all_ready(const stored::Match& match);

// What the record alone tells of a match, to anyone.
wire::Table table_of(const stored::Match& match);

inline Refusal no_such_match() {
  return refuse(Refusal::NOT_FOUND, "There is no such match, or it needs an invite.");
}
inline Refusal not_in_room() {
  return refuse(Refusal::NOT_SEATED, "Join or watch the match first.");
}

Verdict check_terms(const wire::Terms& terms);

Verdict set_out_seats(stored::Match& match, const wire::CreateMatch& plan);
Verdict take_seat(stored::Match& match, const Peer& peer, std::optional<int> wanted);
void give_up_seat(stored::Match& match, Seat seat);
Verdict set_ready(stored::Match& match, const Peer& peer, const wire::SetReady& order);
Verdict set_player(stored::Match& match, const Peer& peer, const wire::SetPlayer& order);

}  // namespace othismos
