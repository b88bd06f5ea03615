#include "server/net/accounts.h"

#include <ctime>

#include "server/names/names.h"
#include "server/net/secrets.h"
#include "server/rules/values.h"
#include "shared/text.h"

namespace othismos {
namespace {

bool same_spelling(const std::string& one, const std::string& another) {
  return composed(tidy_name(one)) == composed(tidy_name(another));
}

std::set<AccountId> claimants(AccountTable& accounts, const std::string& name) {
  std::set<AccountId> ids;
  for (const std::string& likeness : likenesses_of(name)) {
    for (const AccountId& id : accounts.claimants(likeness)) ids.insert(id);
  }
  return ids;
}

}  // namespace

std::optional<stored::Account> with_token(AccountTable& accounts, const std::string& token) {
  const auto owner = token.empty() ? std::nullopt : accounts.owner_of(hash_of(token));
  return owner ? accounts.find(*owner) : std::nullopt;
}

std::optional<stored::Account> with_login(AccountTable& accounts, const std::string& name) {
  const std::set<AccountId> ids = claimants(accounts, name);
  for (const AccountId& id : ids) {
    auto account = accounts.find(id);
    if (ids.size() == 1 || (account && composed(account->login()) == composed(name)))
      return account;
  }
  return std::nullopt;
}

std::set<AccountId> bearing(AccountTable& accounts, const std::string& name) {
  constexpr int most = 50;
  std::set<AccountId> ids = claimants(accounts, name);
  for (const std::string& likeness : likenesses_of(name)) {
    for (const AccountId& id : accounts.bearers(likeness, most)) ids.insert(id);
  }
  return ids;
}

bool is_unproved(AccountTable& accounts, const AccountId& id, const std::string& name) {
  std::set<AccountId> others = claimants(accounts, name);
  // A name can look like two claims that do not look like each other.
  const bool claims_one_like_it = others.erase(id) > 0;
  return !others.empty() &&
         !(claims_one_like_it && same_spelling(accounts.find(id).value().login(), name));
}

bool is_moderator(AccountTable& accounts, const AccountId& id) {
  const auto account = accounts.find(id);
  return account && account->moderator();
}

bool note_visit(stored::Account& account, const std::string& name) {
  constexpr int most_former_names = 8;
  constexpr std::time_t day = 86'400;
  const std::time_t now = std::time(nullptr);
  if (account.name() == name && now / day == account.last_seen() / day) return false;
  auto& former = *account.mutable_former_names();
  if (!account.name().empty() && account.name() != name && !has(former, account.name()))
    account.add_former_names(account.name());
  if (former.size() > most_former_names) former.erase(former.begin());
  account.set_name(name);
  account.set_last_seen(now);
  return true;
}

Verdict set_password(Tables& tables, stored::Account account, const std::string& name,
                     const std::string& hash, const std::string& farewell,
                     const std::string& spared_token) {
  const AccountId id{account.id()};
  if (hash.empty()) return refuse(Refusal::SERVER_FAULT, "The password could not be set.");
  // No constraint can keep claims apart, since database 1 let in some that look alike.
  tables.facts.hold("claims");
  if (is_unproved(tables.accounts, id, name)) {
    return refuse(Refusal::NOT_ALLOWED,
                  "Another player logs in as {}, or a name like it. Choose another name first.",
                  name);
  }
  proclaim_claim(tables, account.login());
  // Stored logins may differ only in what tidying would take out.
  if (account.login().empty() || !same_spelling(account.login(), name)) account.set_login(name);
  account.set_password_hash(hash);
  tables.accounts.save(account);
  tables.accounts.revoke_tokens(id, spared_token);
  dismiss_account(tables, id, refuse(Refusal::BAD_PASSWORD, "{}", farewell), spared_token);
  proclaim_claim(tables, name);
  return {};
}

void dismiss_account(Tables& tables, const AccountId& id, const Refusal& reason,
                     const std::string& spared_token) {
  cluster::Edict edict;
  *edict.mutable_dismissal()->mutable_reason() = reason;
  edict.mutable_dismissal()->set_account(id.text);
  edict.mutable_dismissal()->set_spared_token(spared_token);
  tables.nodes.proclaim(edict);
}

void proclaim_claim(Tables& tables, const std::string& name) {
  cluster::Edict edict;
  edict.set_claimed_name(name);
  if (!name.empty()) tables.nodes.proclaim(edict);
}

}  // namespace othismos
