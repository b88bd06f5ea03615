// The requests about matches that the server's limits bear on.
#include "server/match/replay.h"
#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/net/handlers/handlers.h"
#include "server/net/listings.h"
#include "server/net/lobby.h"
#include "server/net/match_limits.h"

namespace othismos {

namespace {

// What the store has of a TryFrom.
struct Source {
  Verdict refusal;
  stored::Match record;
  Match::EditionPointer edition;
};

Source source_of(Tables& tables, Editions& editions, const wire::TryFrom& origin,
                 const AccountId& account, bool inside) {
  const auto record = tables.matches.record({origin.match()});
  if (!record) return {no_such_match()};
  if (auto refusal = check_entry(*record, account, origin.invite(), inside)) return {refusal};
  if (record->status() != wire::Table::OVER || !traits_of(record->options()).duel())
    return {
        refuse(Refusal::NOT_ALLOWED,
               "That is for a skirmish, a phalanx or cards between two sides, once it is over.")};
  const bool new_set = !record->mods().empty() && !editions.at_hand(record->content());
  if (auto refusal = new_set ? editions.check_room_for_a_set() : Verdict()) return {refusal};
  const Match::EditionPointer edition = editions.of(tables.journal, *record);
  const Activity::Pointer position =
      position_at(edition, *record, tables.journal, origin.sequence());
  if (!position || position->over())
    return {refuse(Refusal::NOT_FOUND, "There is nothing to play from that step.")};
  return {{}, *record, edition};
}

Verdict try_again(Request& request, const wire::TryFrom& origin) {
  if (origin.side() != 0 && origin.side() != 1)
    return refuse(Refusal::NOT_FOUND, "The sides are 0 and 1.");
  return request.read(
      [origin, &editions = request.shard.node().editions(), account = request.session.account(),
       inside = request.session.is_in({origin.match()})](Tables& tables) {
        return source_of(tables, editions, origin, account, inside);
      },
      [&request, origin](const Source& source) {
        return source.refusal ? source.refusal
                              : try_from(request, origin, source.record, source.edition);
      });
}

}  // namespace

Verdict handle_list_matches(Request& request) {
  return request.read(
      [finished = request.frame.list_matches().finished(), account = request.session.account(),
       now = request.shard.now()](Tables& tables) {
        wire::ServerFrame frame;
        *frame.mutable_listing() = finished ? history_for(tables.matches, account)
                                            : listing_for(tables.matches, account, now);
        return frame;
      },
      [&request](wire::ServerFrame& frame) {
        request.reply(std::move(frame));
        return Verdict();
      });
}

Verdict handle_create_match(Request& request) {
  return create_match(request, request.frame.create_match());
}

Verdict handle_join_match(Request& request) {
  const AccountId& account = request.session.account();
  return request.read(
      [=, &order = request.frame.join_match(), limits = request.shard.policy().limits,
       inside = request.session.is_in({request.frame.join_match().match()}),
       spent = check_writing(request.shard, account)](Tables& tables) -> Verdict {
        const auto record = tables.matches.record({order.match()});
        // One who has a seat may always come back to it.
        if (!record || seat_of(*record, account)) return {};
        // A stranger must not learn from a refusal that a private match is there.
        if (auto barred = check_entry(*record, account, order.invite(), inside)) return barred;
        if (tables.bonds.holds({record->creator()}, Regard::block, account))
          return refuse(Refusal::FULL, "No seat there is open to you.");
        if (auto refusal = check_own_limit(tables.matches.unfinished_of(account), account, limits))
          return refusal;
        return spent;
      },
      [&request](const Verdict& refusal) {
        return refusal ? refusal : request.forward(request.frame);
      });
}

Verdict handle_rematch(Request& request) {
  return request.read([&order = request.frame.rematch()](
                          Tables& tables) { return tables.matches.record({order.match()}); },
                      [&request](const std::optional<stored::Match>& past) -> Verdict {
                        if (!past) return no_such_match();
                        if (auto refusal = check_entry(*past, request.session.account(), "",
                                                       request.session.is_in({past->id()})))
                          return refusal;
                        return past->has_origin() ? try_again(request, past->origin())
                                                  : rematch(request, *past);
                      });
}

Verdict handle_try_from(Request& request) { return try_again(request, request.frame.try_from()); }

Verdict handle_watch_best(Request& request) {
  return request.read([account = request.session.account()](
                          Tables& tables) { return best_to_watch(tables.matches, account); },
                      [&request](const MatchId& best) -> Verdict {
                        if (best.empty())
                          return refuse(Refusal::NOT_FOUND, "No public match is under way.");
                        wire::ClientFrame order;
                        order.mutable_watch_match()->set_match(best.text);
                        return request.forward(order);
                      });
}

// Or a player could call off each match until the deal or the rival was to their liking.
Verdict handle_call_off(Request& request) {
  if (auto refusal = request.check_allowance(Meter::call_offs)) return refusal;
  return request.forward(request.frame);
}

// An offer is as hard to overlook as a line of talk.
Verdict handle_set_draw_offer(Request& request) {
  if (auto refusal = request.spend(Meter::chat)) return refusal;
  return request.forward(request.frame);
}

Verdict handle_set_player(Request& request) {
  const bool to_the_ai = request.frame.set_player().player() != wire::PERSON;
  if (auto refusal = to_the_ai ? check_thoughts(request.shard) : Verdict()) return refusal;
  return request.forward(request.frame);
}

Verdict handle_command(Request& request) {
  ++request.shard.counts().commands;
  return request.forward(request.frame);
}

}  // namespace othismos
