// What one account is to another.
#pragma once

#include "proto/stored.h"
#include "server/store/ids.h"
#include "server/store/sql.h"

namespace othismos {

// The numbers are stored.
enum class Regard { friendship = 1, block = 2, unread_whisper = 3 };

class Bonds {
 public:
  explicit Bonds(Sql& sql) : sql_(sql) {}

  void add(const AccountId& from, Regard regard, const AccountId& to);
  void remove(const AccountId& from, Regard regard, const AccountId& to);
  bool holds(const AccountId& from, Regard regard, const AccountId& to);
  bool either_blocks(const AccountId& one, const AccountId& another) {
    return holds(one, Regard::block, another) || holds(another, Regard::block, one);
  }
  std::vector<AccountId> from(const AccountId& account, Regard regard);
  std::vector<AccountId> to(const AccountId& account, Regard regard);
  // Likewise, with their names and whether they are online.
  std::vector<wire::Person> people_from(const AccountId& account, Regard regard, int most);
  // Those who have asked too.
  std::vector<wire::Person> friends_of(const AccountId& account);
  // Those who have asked to be its friends, and have had no answer.
  std::vector<wire::Person> askers_of(const AccountId& account, int most);

 private:
  std::vector<wire::Person> people(const char* query, Sql::Arguments arguments);

  Sql& sql_;
};

}  // namespace othismos
