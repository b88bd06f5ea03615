// Accounts, their tokens, passwords and parties; and the addresses that are banned.
#pragma once

#include <unordered_map>

#include "server/match/outbox.h"
#include "server/rules/heroes/party.h"

namespace othismos {

class Accounts {
 public:
  Accounts(Store& store, Outbox& outbox) : store_(store), outbox_(outbox) {}

  std::optional<stored::Account> find(const std::string& id);
  std::optional<stored::Account> with_token(const std::string& token);
  // The one whose password is set under that name.
  std::optional<stored::Account> with_login(const std::string& name);
  void save(const stored::Account& account);

  std::string issue_token(const std::string& id);
  void revoke_tokens(const std::string& id);
  // Refuses if another account has a password under the account's present name.
  Verdict set_password(const std::string& id, const std::string& hash);
  void erase(const std::string& id);

  bool banned(const std::string& origin) { return fact("ban " + origin).has_value(); }
  void set_banned(const std::string& origin, bool banned);

  // Throws std::runtime_error, and loses nothing, if the content lacks a ware that a hero owns.
  Party party(const std::string& id, PartyKind kind, const Content& content);
  void save_party(const std::string& id, PartyKind kind, const Party& party);
  // Replaces the co-op party's heroes of the same ids.
  void save_heroes(const std::string& id, const std::vector<Hero>& heroes);

 private:
  // What is written but not yet committed, for which the store would give an older version.
  template <typename T>
  using Drafts = std::unordered_map<std::string, std::shared_ptr<std::optional<T>>>;

  template <typename T>
  void draft(Drafts<T>& drafts, const std::string& key, std::optional<T> value);
  std::optional<std::string> fact(const std::string& key);
  void set_fact(const std::string& key, const std::optional<std::string>& value);

  Store& store_;
  Outbox& outbox_;
  Drafts<stored::Account> accounts_;
  Drafts<std::string> facts_;
  Drafts<bool> revoked_;
};

}  // namespace othismos
