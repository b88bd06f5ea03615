// Who is connected, on every node, and in which matches. A node's rows go when it does.
#pragma once

#include "proto/cluster.h"
#include "server/store/ids.h"
#include "server/store/sql.h"

namespace othismos {

class Presences {
 public:
  explicit Presences(Sql& sql) : sql_(sql) {}

  // A node numbers its own sessions.
  void save(const NodeId& node, std::int64_t session, const cluster::Presence& presence);
  void erase(const NodeId& node, std::int64_t session);
  void enter(const NodeId& node, std::int64_t session, const MatchId& match);
  void leave(const NodeId& node, std::int64_t session, const MatchId& match);

  std::vector<cluster::Presence> all();
  // People before bots. The connections of one account come together.
  std::vector<cluster::Presence> some(int most);
  std::vector<cluster::Presence> of(const AccountId& account);
  // Those that any of its connections is in.
  std::vector<MatchId> matches_of(const AccountId& account);
  int count();
  // Those from the address, on any node but that one.
  int count_elsewhere(const std::string& address, const NodeId& node);

 private:
  std::vector<cluster::Presence> read(const char* query, Sql::Arguments arguments = {});

  Sql& sql_;
};

}  // namespace othismos
