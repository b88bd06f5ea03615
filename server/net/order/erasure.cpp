#include "server/net/order/erasure.h"

#include "server/net/accounts.h"
#include "server/net/club/tournaments.h"
#include "server/net/request.h"

namespace othismos {
namespace {

using Done = std::function<void(const Verdict&)>;

// Of a fact that holds the running time at which it began.
constexpr const char* erasing = "erasing ";

// Takes the account out of all but its matches, and returns those that it has not been seen out of.
std::vector<MatchId> withdraw_account(Tables& tables, const AccountId& id,
                                      const std::set<MatchId>& left) {
  tables.searches.erase(id);
  strike_from_tournaments(tables, id);
  std::vector<MatchId> matches;
  for (const auto& rows :
       {tables.matches.finished_of(id, INT_MAX), tables.matches.unfinished_of(id)}) {
    for (const MatchRow& match : rows) {
      if (!left.contains(match.id())) matches.push_back(match.id());
    }
  }
  return matches;
}

class Erasure : public std::enable_shared_from_this<Erasure> {
 public:
  Erasure(Shard& shard, AccountId id, std::string farewell, Done done)
      : shard_(shard), id_(std::move(id)), farewell_(std::move(farewell)), done_(std::move(done)) {}

  // It goes round until a commit finds no match left, since requests that were on their way when
  // the account was shut out may have put it in more.
  void go_round() {
    const auto self = shared_from_this();
    shard_.outbox().change(
        [self, now = shard_.now()](Tables& tables) { return self->work(tables, now); },
        [self](Attempt<Remains>& found) {
          const Verdict fault = safely(self->id_.text, [&] {
            self->take(found.get());
            return Verdict();
          });
          if (fault) self->done_(fault);
        });
  }

 private:
  // Nothing once the account is gone.
  using Remains = std::optional<std::vector<MatchId>>;

  Remains work(Tables& tables, Moment now) const {
    const auto account = tables.accounts.lock(id_);
    std::vector<MatchId> matches = withdraw_account(tables, id_, left_);
    if (account && !shut_out_) shut_out(tables, *account, now);
    if (account && (!shut_out_ || !matches.empty())) return matches;
    tables.accounts.erase(id_);
    tables.facts.erase(erasing + id_.text);
    if (account) proclaim_claim(tables, account->login());
    return std::nullopt;
  }

  void shut_out(Tables& tables, const stored::Account& account, Moment now) const {
    tables.facts.set(erasing + id_.text, std::to_string(now.count()));
    wire::Sanction ban;
    ban.set_deed(wire::Moderate::BAN);
    *ban.mutable_person() = person_of(account);
    ban.set_reason("This account is being deleted.");
    tables.sanctions.impose(ban);
    dismiss_account(tables, id_, refuse(Refusal::NOT_FOUND, "{}", farewell_));
  }

  void take(const Remains& remains) {
    if (!remains) return done_({});
    shut_out_ = true;
    matches_ = *remains;
    leave_next();
  }

  // One at a time, since each must be woken.
  void leave_next() {
    if (matches_.empty()) return go_round();
    cluster::Visit errand;
    errand.set_forget_account(id_.text);
    shard_.send_errand(
        matches_.back(), errand, [self = shared_from_this()](const cluster::Receipt& receipt) {
          if (receipt.refusal().code() == Refusal::SERVER_FAULT) {
            return self->done_(refuse(Refusal::SERVER_FAULT,
                                      "{} The account is shut out, and the server will try again.",
                                      receipt.refusal().reason()));
          }
          self->left_.insert(self->matches_.back());
          self->matches_.pop_back();
          self->leave_next();
        });
  }

  Shard& shard_;
  AccountId id_;
  std::string farewell_;
  Done done_;
  std::vector<MatchId> matches_;
  std::set<MatchId> left_;
  bool shut_out_ = false;
};

}  // namespace

void erase_account(Shard& shard, const AccountId& id, const std::string& farewell,
                   const Done& done) {
  std::make_shared<Erasure>(shard, id, farewell, done)->go_round();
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
