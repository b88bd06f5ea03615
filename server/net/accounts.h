// Accounts, their tokens and their parties.
#pragma once

#include <unordered_map>

#include "server/match/outbox.h"
#include "server/rules/heroes/party.h"

namespace othismos {

class Accounts {
 public:
  struct Login {
    std::string account;
    std::string token;
  };

  Accounts(Store& store, Outbox& outbox) : store_(store), outbox_(outbox) {}

  // An unknown token gets a new account.
  Login log_in(const std::string& token, const std::string& name);

  // Throws std::runtime_error, and loses nothing, if the content lacks a ware that a hero owns.
  Party party(const std::string& id, PartyKind kind, const Content& content);
  void save_party(const std::string& id, PartyKind kind, const Party& party);

  // Replaces the co-op party's heroes of the same ids.
  void save_heroes(const std::string& id, const std::vector<Hero>& heroes);

 private:
  stored::Account load(const std::string& id);
  void save(const stored::Account& account);

  Store& store_;
  Outbox& outbox_;

  // Written but not yet committed, so the store would give an older version.
  std::unordered_map<std::string, std::shared_ptr<stored::Account>> uncommitted_;
};

}  // namespace othismos
