// The mutes and bans of accounts, and the bans of addresses. One that has run out is not found.
#pragma once

#include "proto/stored.h"
#include "server/store/ids.h"
#include "server/store/network.h"
#include "server/store/sql.h"

namespace othismos {

class Sanctions {
 public:
  explicit Sanctions(Sql& sql) : sql_(sql) {}

  // It replaces any of that kind on that account or network.
  void impose(const wire::Sanction& sanction);
  // Of an account's id, or a network's text. Returns whether there was one.
  bool lift(wire::Moderate::Deed deed, const std::string& subject);
  std::optional<wire::Sanction> on(wire::Moderate::Deed deed, const AccountId& account);
  // `origin` is as a connection gives it.
  std::optional<wire::Sanction> covering(const std::string& origin);
  // The latest first.
  std::vector<wire::Sanction> in_force(int most);
  void purge();

 private:
  Sql& sql_;
};

}  // namespace othismos
