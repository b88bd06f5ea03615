// The connections between nodes. Each carries letters one way, from one shard to any of another
// node's. The operator's program uses one too, for a command and its answer.
#pragma once

#include <map>
#include <set>

#include "server/net/admin/admin.h"
#include "shared/connection.h"

namespace othismos {

// A shard's links to the other nodes. They are made when they are needed.
class Links {
 public:
  Links(EventLoop& loop, LinkKey key) : loop_(loop), key_(std::move(key)) {}

  void send(const std::string& address, const std::string& letter);
  void hang_up(const std::string& address);

 private:
  EventLoop& loop_;
  LinkKey key_;
  std::map<std::string, std::shared_ptr<Connection>> by_address_;
  std::set<std::string> unreached_;  // The log has told of these.
};

// For a link from another node. The loop is the shard's.
Connection::Handlers accept_link(EventLoop& loop, Shard& shard, std::shared_ptr<Connection> link);

// Gives the command to the first of the nodes that can be reached. Throws std::runtime_error if
// none can.
AdminAnswer ask_cluster(const std::vector<std::string>& addresses, const LinkKey& key,
                        const Words& words);

}  // namespace othismos
