#include "server/net/order/erasure.h"

#include "server/net/accounts.h"
#include "server/net/club/tournaments.h"
#include "server/net/request.h"

namespace othismos {
namespace {

using Done = std::function<void(const Verdict&)>;
using Matches = std::shared_ptr<std::vector<MatchId>>;

// Of a fact that holds the running time at which it began.
constexpr const char* erasing = "erasing ";

std::vector<MatchId> shut_out(Tables& tables, const AccountId& id, const std::string& farewell,
                              Moment now) {
  const auto account = tables.accounts.lock(id);
  if (!account) return {};
  tables.facts.set(erasing + id.text, std::to_string(now.count()));
  wire::Sanction ban;
  ban.set_deed(wire::Moderate::BAN);
  *ban.mutable_person() = person_of(*account);
  ban.set_reason("This account is being deleted.");
  tables.sanctions.impose(ban);
  dismiss_account(tables, id, refuse(Refusal::NOT_FOUND, "{}", farewell));
  tables.searches.erase(id);
  strike_from_tournaments(tables, id);
  std::vector<MatchId> matches;
  for (const MatchRow& match : tables.matches.finished_of(id, INT_MAX))
    matches.push_back(match.id());
  for (const MatchRow& match : tables.matches.unfinished_of(id)) matches.push_back(match.id());
  return matches;
}

void erase_the_rest(Shard& shard, const AccountId& id, const Done& done) {
  const auto erase = [id](Tables& tables) {
    const auto account = tables.accounts.lock(id);
    tables.accounts.erase(id);
    tables.facts.erase(erasing + id.text);
    if (account) proclaim_claim(tables, account->login());
    return Verdict();
  };
  shard.outbox().change(
      erase, [id, done](auto& erased) { done(safely(id.text, [&] { return erased.get(); })); });
}

// One at a time, since each must be woken.
void leave_matches(Shard& shard, const AccountId& id, const Matches& matches, const Done& done) {
  if (matches->empty()) return erase_the_rest(shard, id, done);
  cluster::Visit errand;
  errand.set_forget_account(id.text);
  shard.send_errand(matches->back(), errand, [=, &shard](const cluster::Receipt& receipt) {
    if (receipt.refusal().code() == Refusal::SERVER_FAULT) {
      return done(refuse(Refusal::SERVER_FAULT,
                         "{} The account is shut out, and the server will try again.",
                         receipt.refusal().reason()));
    }
    matches->pop_back();
    leave_matches(shard, id, matches, done);
  });
}

}  // namespace

void erase_account(Shard& shard, const AccountId& id, const std::string& farewell,
                   const Done& done) {
  shard.outbox().change(
      [=, now = shard.now()](Tables& tables) { return shut_out(tables, id, farewell, now); },
      [=, &shard](auto& found) {
        const Verdict fault = safely(id.text, [&]() -> Verdict {
          leave_matches(shard, id, std::make_shared<std::vector<MatchId>>(found.get()), done);
          return {};
        });
        if (fault) done(fault);
      });
}

void finish_erasures(Shard& shard) {
  constexpr std::chrono::minutes longest_erasure(5);
  shard.read([](Tables& tables) { return tables.facts.with_prefix(erasing); },
             [&shard, longest_erasure](auto& found) {
               safely("the server", [&]() -> Verdict {
                 for (const Row& fact : found.get()) {
                   if (shard.now() - Moment(fact.number(1)) > longest_erasure)
                     erase_account(shard, {fact.text(0)}, "This account has been deleted.",
                                   [](const Verdict&) {});
                 }
                 return {};
               });
             });
}

}  // namespace othismos
