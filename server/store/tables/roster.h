// The nodes, their leases, and what they must all do. A node's row is its right to commit: once the
// row is gone, nothing more of that node's is ever stored, and so its matches are free to be taken.
#pragma once

#include <set>

#include "proto/cluster.h"
#include "server/store/ids.h"
#include "server/store/moment.h"
#include "server/store/sql.h"

namespace othismos {

// Only the database's clock judges it.
constexpr std::chrono::seconds lease_time(5);

// The node that tried to commit is no longer one of the cluster, or the database has lost commits
// that the node has acted on.
struct Ousted : StoreFailure {
  using StoreFailure::StoreFailure;
};

struct NodeAddress {
  NodeId id;
  std::string address;  // For links. Empty for a server that is alone.
  int shards = 1;
};

struct NodeRow : NodeAddress {
  Moment running{};
  cluster::Report report;
  bool draining = false;
  bool lapsed = false;
};

class Roster {
 public:
  explicit Roster(Sql& sql) : sql_(sql) {}

  std::vector<NodeRow> all();
  // The latest that any node has reported.
  Moment running_time();

  void join(const NodeAddress& node, Moment running);
  void renew(const NodeId& node, Moment running, const cluster::Report& report);
  void mark_draining(const NodeId& node);
  // Its matches are then due at once, and have stood still since it last renewed its lease.
  void retire(const NodeId& node);
  // Returns whether it did.
  bool retire_if_lapsed(const NodeId& node);

  // To come first in each of a node's commits, which it numbers from 1. False if that one has been
  // stored already, by a try whose answer was lost. Throws Ousted.
  bool begin_commit(const NodeId& node, std::int64_t serial);

  void proclaim(const cluster::Edict& edict);
  // Has the account sent a Nudge, on every node. They are common, and a proclamation keeps every
  // other node's waiting until the commit. So they are gathered, for `send_nudges` to proclaim
  // last.
  void nudge(const AccountId& account) { nudged_.insert(account); }
  void send_nudges();
  // In this transaction.
  bool has_proclaimed() const { return proclaimed_; }
  std::int64_t last_edict();
  std::vector<cluster::Edict> edicts_after(std::int64_t serial);

 private:
  bool clear_up_after(const NodeId& node, const std::vector<Row>& deleted);

  Sql& sql_;
  std::set<AccountId> nudged_;
  bool proclaimed_ = false;
};

}  // namespace othismos
