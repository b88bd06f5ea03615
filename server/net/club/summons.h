// Matches that the server makes by itself.
#pragma once

#include "server/net/club/occasion.h"
#include "server/rules/refusal.h"
#include "server/store/tables/tables.h"

namespace othismos {

// Makes the terms those of a rated match that anyone may watch, for that kind of player. Refuses
// unless two could then play it.
Verdict check_duel(const Content& content, const wire::MatchOptions& options, wire::Terms& terms,
                   bool bot);
// A table for the two, which must be ready by then. It is not yet stored.
stored::Match table_between(const Occasion& at, const wire::MatchOptions& options,
                            const wire::Terms& terms, const BySide<wire::Person>& players,
                            Moment begin_by);
// Stores it, and nudges them.
void summon(Tables& tables, stored::Match table);

}  // namespace othismos
