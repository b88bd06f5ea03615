// Accounts, their tokens, and the names under which they are found.
#pragma once

#include "proto/stored.h"
#include "server/store/ids.h"
#include "server/store/sql.h"

namespace othismos {

// An account keeps only so many: those that were written last.
constexpr int most_tokens = 64;

// What others see of a name that another account has claimed.
inline std::string marked_name(const std::string& name, bool unproved) {
  return unproved ? name + " (unproved)" : name;
}
// As of its last visit.
wire::Person person_of(const stored::Account& account);

class AccountTable {
 public:
  explicit AccountTable(Sql& sql) : sql_(sql) {}

  // These two throw std::runtime_error if it is damaged.
  std::optional<stored::Account> find(const AccountId& id);
  // To change it. No other commit can until this one is over.
  std::optional<stored::Account> lock(const AccountId& id);
  // One that is new, or has been locked.
  void save(const stored::Account& account);
  // With all that other tables hold of it alone.
  void erase(const AccountId& id);

  std::optional<AccountId> owner_of(const std::string& token_hash);
  void keep_token(const AccountId& id, const std::string& hash);
  void revoke_tokens(const AccountId& id, const std::string& spared_hash = "");

  // Those whose login has that likeness.
  std::vector<AccountId> claimants(const std::string& likeness);
  // Those with it in their login, their name or a former name.
  std::vector<AccountId> bearers(const std::string& likeness, int most);
  // Unicode's tables grow, so the likenesses are worked out again when the library changes.
  void refresh_names();

 private:
  std::optional<stored::Account> read(const char* query, const AccountId& id);
  void index_names(const stored::Account& account);

  Sql& sql_;
};

}  // namespace othismos
