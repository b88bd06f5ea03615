// The addresses, and ranges of them, that are kept out.
#pragma once

#include "server/store/network.h"
#include "server/store/sql.h"

namespace othismos {

class Bans {
 public:
  explicit Bans(Sql& sql) : sql_(sql) {}

  // `origin` is as a connection gives it.
  bool cover(const std::string& origin);
  void add(const Network& network);
  // Returns whether there was such a ban.
  bool lift(const Network& network);
  std::vector<std::string> list();

 private:
  Sql& sql_;
};

}  // namespace othismos
