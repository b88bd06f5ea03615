// Tournaments as they are kept and run. Each step is part of a commit, and the next matches are
// made in the commit that ends the last, so a crash can neither lose a result nor count it twice.
#pragma once

#include "server/net/club/occasion.h"
#include "server/rules/refusal.h"
#include "server/store/tables/tables.h"

namespace othismos {

// Whoever gives an order.
struct Patron {
  wire::Person person;
  bool moderator = false;
};

// The plan must have passed check_duel.
Verdict found_tournament(Tables& tables, const Occasion& at, const Patron& by,
                         const wire::CreateTournament& plan, stored::Tournament& made);
// The tournament must be locked. It is saved, unless the order is refused.
Verdict obey(Tables& tables, const Occasion& at, const Patron& by,
             wire::TournamentOrder::Kind order, stored::Tournament& tournament);
void start_due_tournaments(Tables& tables, const Occasion& at);
// For a match or a table that has just ended. It does nothing if that is of no tournament.
void note_in_tournament(Tables& tables, const Occasion& at, const stored::Match& match);
// Withdraws the account from each, and takes its name off them.
void strike_from_tournaments(Tables& tables, const AccountId& account);

wire::Tournament shown_to(const Patron& viewer, const stored::Tournament& tournament, Moment now);

}  // namespace othismos
