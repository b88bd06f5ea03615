// Accounts: their tokens, names, passwords, parties and levies. Reading one that is damaged throws
// std::runtime_error.
#pragma once

#include <map>
#include <set>

#include "server/match/outbox.h"
#include "server/rules/heroes/party.h"
#include "server/rules/levies/book.h"

namespace othismos {

class Accounts {
 public:
  Accounts(AccountStore& store, Outbox& outbox) : store_(store), outbox_(outbox) {}

  std::optional<stored::Account> find(const AccountId& id);
  std::optional<stored::Account> with_token(const std::string& token);
  // The one whose password is set under that name or, failing that, the only one like it.
  std::optional<stored::Account> with_login(const std::string& name);
  // Some of those that have, or have had, a name like it.
  std::set<AccountId> bearing(const std::string& name);
  void save(const stored::Account& account);
  void erase(const AccountId& id);
  // Saves it, if the name or the day is new.
  void note_visit(stored::Account account, const std::string& name);

  // Another account has set a password under a name like it, and it is not this one's own login.
  bool is_unproved(const AccountId& id, const std::string& name);
  // Claims the name as the account's login, in place of any other.
  Verdict set_password(const AccountId& id, const std::string& name, const std::string& hash);

  std::string issue_token(const AccountId& id);
  // So that it is not among the first to go, when the account has too many.
  void renew_token(const AccountId& id, const std::string& token);
  void revoke_tokens(const AccountId& id, const std::string& spared_hash = "");

  Party party(const AccountId& id, PartyKind kind, const Content& content);
  void save_party(const AccountId& id, PartyKind kind, const Party& party);
  // Replaces the co-op party's heroes of the same ids.
  void save_heroes(const AccountId& id, const std::vector<Hero>& heroes);

  levies::Book levies_of(const AccountId& id);
  void save_levies(const AccountId& id, const levies::Book& book);

 private:
  // What is written but not yet committed, for which the store would give an older version.
  template <typename T>
  using Drafts = std::map<AccountId, std::shared_ptr<T>>;

  template <typename T>
  void draft(Drafts<T>& drafts, const AccountId& id, T value);
  std::set<AccountId> claimants(const std::string& name);

  AccountStore& store_;
  Outbox& outbox_;
  Drafts<std::optional<stored::Account>> accounts_;
  Drafts<std::string> spared_tokens_;
};

}  // namespace othismos
