// What a match's record alone settles: its terms, who may come in, its own time, and its table.
#pragma once

#include "server/match/clocks.h"
#include "server/match/spectators.h"
#include "server/rules/refusal.h"

namespace othismos {

Refusal no_such_match();

Verdict check_terms(const wire::Terms& terms);

// Its options, and its seats against its terms.
Verdict check_table(const Content& content, const stored::Match& match);
Verdict check_kind_of_player(const wire::Terms& terms, bool bot);
// With a clock of hours or days, being absent is how the game is played: only missed turns count.
bool by_post(const stored::Match& match);

// Anyone may find it, and take an open seat.
bool is_listed(const stored::Match& match);

// Refuses a stranger to a private match as if there were no such match, and one who was removed.
// One who was let in before needs no invite.
Verdict check_entry(const stored::Match& match, const AccountId& account, const std::string& invite,
                    bool was_let_in = false);

std::variant<Vantage, Refusal> vantage_for(const stored::Match& match,
                                           const wire::WatchMatch& order);

// The server's running time, less the match's pauses.
Moment match_time(const stored::Match& match, Moment now);
// Begins or ends the pause, by the players' wishes.
void settle_pause(stored::Match& match, Moment now);

// As anyone may see it.
wire::Table table_of(const stored::Match& match);
// With who is there, and what only that seat's player may see.
wire::Table table_of(const stored::Match& match, const cluster::Attendance& attendance,
                     std::optional<Seat> seat);
void show_time_to_begin(wire::Table& table, const stored::Match& match, Moment now);
// How much it is worth watching, against others.
int merit_of(const stored::Match& match, int spectators);
void show_clocks(wire::Table& table, const Clocks& clocks, Moment match_time);

// What those who would sit at such a table look for, before they make one of their own.
std::string key_to_seek(const stored::Match& match);
// Its key and its vacancies, if it is to be found by them. Nobody is sent to a table at which
// nobody waits, unless it is a rematch's.
Poster poster_for_seekers(const stored::Match& match, bool someone_waits);

}  // namespace othismos
