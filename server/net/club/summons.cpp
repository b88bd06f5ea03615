#include "server/net/club/summons.h"

#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/net/club/careers.h"
#include "server/net/secrets.h"
#include "shared/seal.h"

namespace othismos {

Verdict check_duel(const Content& content, const wire::MatchOptions& options, wire::Terms& terms,
                   bool bot) {
  if (!terms.rated() || terms.invite_only())
    return refuse(Refusal::NOT_ALLOWED, "That is for rated matches that anyone may watch.");
  terms.set_bots(bot);
  if (auto refusal = check_terms(terms)) return refusal;
  stored::Match table;
  *table.mutable_options() = options;
  *table.mutable_terms() = terms;
  for (const Side side : both_sides) table.add_seats()->set_side(number(side));
  if (!traits_of(options).duel()) seat_the_world(table);
  return check_table(content, table);
}

stored::Match table_between(const Occasion& at, const wire::MatchOptions& options,
                            const wire::Terms& terms, const BySide<wire::Person>& players,
                            Moment begin_by) {
  stored::Match table;
  table.set_id(random_id());
  *table.mutable_options() = options;
  *table.mutable_terms() = terms;
  table.set_content(at.edition->digest);
  table.set_dice_secret(random_bytes(seal_size));
  table.set_title(mode_of(options).title_of(at.edition->content, options));
  table.set_begin_by(begin_by.count());
  for (const Side side : both_sides) {
    table.add_seats()->set_side(number(side));
    table.add_expected(players[side].account());
    take_seat(table, {players[side].account()}, players[side].name(), number(side));
  }
  return table;
}

void summon(Tables& tables, stored::Match table) {
  note_ratings(tables, table);
  tables.matches.add_asleep(table, Moment(table.begin_by()));
  for (const stored::Seat& seat : table.seats()) tables.nodes.nudge({seat.account()});
}

}  // namespace othismos
