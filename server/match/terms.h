// What a match's record alone settles: its terms, who may come in, its own time, and its table.
#pragma once

#include "server/match/spectators.h"
#include "server/rules/refusal.h"

namespace othismos {

Refusal no_such_match();

Verdict check_terms(const wire::Terms& terms);

// With a clock of hours or days, being absent is how the game is played: only missed turns count.
bool by_post(const stored::Match& match);

// Anyone may find it, and take an open seat.
bool is_listed(const stored::Match& match);

// Refuses a stranger to a private match as if there were no such match, and one who was removed.
Verdict check_entry(const stored::Match& match, const AccountId& account,
                    const std::string& invite);

std::variant<Vantage, Refusal> vantage_for(const stored::Match& match,
                                           const wire::WatchMatch& order);

// The server's running time, less the match's pauses.
Moment match_time(const stored::Match& match, Moment now);
// Begins or ends the pause, by the players' wishes.
void settle_pause(stored::Match& match, Moment now);

// As anyone may see it.
wire::Table table_of(const stored::Match& match);

}  // namespace othismos
