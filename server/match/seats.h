// Who sits where in a match's record. Each change leaves the record as it was if it is refused.
#pragma once

#include "proto/stored.h"
#include "server/rules/refusal.h"
#include "server/rules/values.h"
#include "server/store/ids.h"

namespace othismos {

// Of a player who has deleted their account.
inline constexpr const char* anonymous_name = "Someone";

std::vector<Seat> seats_in(const stored::Match& match);
std::optional<Seat> seat_of(const stored::Match& match, const AccountId& account);
// Nothing if the number, which anyone may have sent, is no seat's.
std::optional<Seat> seat_numbered(const stored::Match& match, int number);
Side side_of(const stored::Match& match, Seat seat);

bool is_open(const stored::Seat& seat);
// A person has it, and has not conceded.
bool is_contender(const stored::Seat& seat);
// A contender with forces of their own. A match never goes on for the sake of a helper alone.
bool is_principal(const stored::Seat& seat);
bool has_people(const stored::Match& match);
bool all_ready(const stored::Match& match);
// What befalls co-op heroes in it comes home with them. With mods nothing does, since a mod can
// give any reward.
bool stakes_parties(const stored::Match& match);
// The account's co-op party is away in it, and may neither change nor go into another battle.
bool holds_party_of(const stored::Match& match, const AccountId& account);

// The seat of the one who made the match or, once they have gone, of the first player left.
std::optional<Seat> maker_of(const stored::Match& match);
bool can_remove(const stored::Match& match, Seat by, Seat seat);
Verdict check_removal(const stored::Match& match, const AccountId& by, int seat);

// The name with a number after it, if another account's seat has a name like it.
std::string distinct_name(const stored::Match& match, const AccountId& account,
                          const std::string& name);

Verdict set_out_seats(stored::Match& match, const wire::CreateMatch& plan);
Verdict take_seat(stored::Match& match, const AccountId& account, const std::string& name,
                  std::optional<int> wanted);
void give_up_seat(stored::Match& match, Seat seat);
// For a match that has begun, whose seats are never open again.
void make_anonymous(stored::Match& match, Seat seat);
Verdict set_ready(stored::Match& match, Seat own, const wire::SetReady& order);
Verdict set_player(stored::Match& match, Seat own, const wire::SetPlayer& order);

}  // namespace othismos
