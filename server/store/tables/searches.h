// Those who seek a rival. Each account has one search at most, and only while it is online.
#pragma once

#include "proto/stored.h"
#include "server/store/ids.h"
#include "server/store/sql.h"

namespace othismos {

class Searches {
 public:
  explicit Searches(Sql& sql) : sql_(sql) {}

  // Those of one pool want the same kind of match.
  void save(const std::string& pool, const stored::Search& search);
  // Returns whether there was one.
  void erase(const AccountId& account);
  std::optional<stored::Search> of(const AccountId& account);
  int count_like(const AccountId& account);
  // Those with more than one in them.
  std::vector<std::string> busy_pools();
  // Its oldest, or else its newest. Either way the oldest of them comes first.
  std::vector<stored::Search> in_pool(const std::string& pool, int most, bool newest);
  void drop_those_who_left();

 private:
  Sql& sql_;
};

}  // namespace othismos
