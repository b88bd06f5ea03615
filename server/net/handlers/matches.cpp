// The requests about matches that the server's limits bear on.
#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/net/handlers/handlers.h"
#include "server/net/listings.h"
#include "server/net/lobby.h"

namespace othismos {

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
                        return rematch(request, *past);
                      });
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
