#include "server/store/tables/roster.h"

#include <algorithm>

#include "server/store/tables/facts.h"

namespace othismos {
namespace {

constexpr const char* time_key = "running time";
constexpr std::int64_t lease_us = std::chrono::microseconds(lease_time).count();

}  // namespace

std::vector<NodeRow> Roster::all() {
  std::vector<NodeRow> nodes;
  for (const Row& row : sql_.rows(R"(SELECT id, address, shards, running, report, draining,
    lease - clock_us() FROM nodes ORDER BY id)")) {
    nodes.push_back({{{row.text(0)}, row.text(1), static_cast<int>(row.number(2))},
                     Moment(row.number(3)),
                     parse_stored<cluster::Report>(row.text(4)),
                     row.number(5) != 0,
                     row.number(6) < 0});
  }
  return nodes;
}

Moment Roster::running_time() {
  const std::int64_t of_the_living = sql_.number("SELECT max(running) FROM nodes");
  return Moment(
      std::max<std::int64_t>(of_the_living, std::stoll(Facts(sql_).get(time_key).value_or("0"))));
}

void Roster::join(const NodeAddress& node, Moment running) {
  sql_.write(R"(INSERT INTO nodes (id, address, shards, lease, running, report)
    VALUES ($1, $2, $3, clock_us() + $4, $5, $6) ON CONFLICT DO NOTHING)",
             {node.id.text, node.address, node.shards, lease_us, running.count(), Sql::Blob{""}});
}

void Roster::renew(const NodeId& node, Moment running, const cluster::Report& report) {
  sql_.write("UPDATE nodes SET lease = clock_us() + $2, running = $3, report = $4 WHERE id = $1",
             {node.text, lease_us, running.count(), Sql::Blob{report.SerializeAsString()}});
}

void Roster::mark_draining(const NodeId& node) {
  sql_.write("UPDATE nodes SET draining = 1 WHERE id = $1", {node.text});
}

void Roster::retire(const NodeId& node) {
  clear_up_after(node, sql_.rows("DELETE FROM nodes WHERE id = $1 RETURNING running", {node.text}));
}

bool Roster::retire_if_lapsed(const NodeId& node) {
  return clear_up_after(
      node, sql_.rows("DELETE FROM nodes WHERE id = $1 AND lease < clock_us() RETURNING running",
                      {node.text}));
}

// The update locks the row until the commit, so a node is never retired in the midst of one.
bool Roster::begin_commit(const NodeId& node, std::int64_t serial) {
  const std::vector<Row> own = sql_.rows(
      "UPDATE nodes SET serial_before = serial, serial = $2 WHERE id = $1 RETURNING serial_before",
      {node.text, serial});
  if (own.empty()) throw Ousted("the other nodes have taken its matches");
  const std::int64_t stored = own.front().number(0);
  if (stored < serial - 1) throw Ousted("the database has lost commits that it had acknowledged");
  return stored < serial;
}

void Roster::proclaim(const cluster::Edict& edict) {
  constexpr std::chrono::microseconds life = std::chrono::hours(1);
  proclaimed_ = true;
  // So that they become visible in the order of their numbers.
  Facts(sql_).hold("edicts");
  sql_.write(
      R"(INSERT INTO edicts
    VALUES ((SELECT coalesce(max(serial), 0) + 1 FROM edicts), clock_us(), $1))",
      {Sql::Blob{edict.SerializeAsString()}});
  sql_.write(R"(DELETE FROM edicts
      WHERE serial < (SELECT min(serial) + 10 FROM edicts) AND made < clock_us() - $1)",
             {life.count()});
}

void Roster::send_nudges() {
  cluster::Edict edict;
  edict.mutable_tidings()->mutable_frame()->mutable_nudge();
  for (const AccountId& account : std::exchange(nudged_, {}))
    edict.mutable_tidings()->add_only_to(account.text);
  if (!edict.tidings().only_to().empty()) proclaim(edict);
}

std::int64_t Roster::last_edict() { return sql_.number("SELECT max(serial) FROM edicts"); }

std::vector<cluster::Edict> Roster::edicts_after(std::int64_t serial) {
  std::vector<cluster::Edict> edicts;
  for (const Row& row :
       sql_.rows("SELECT serial, record FROM edicts WHERE serial > $1 ORDER BY serial", {serial})) {
    edicts.push_back(parse_stored<cluster::Edict>(row.text(1)));
    edicts.back().set_serial(row.number(0));
  }
  return edicts;
}

bool Roster::clear_up_after(const NodeId& node, const std::vector<Row>& deleted) {
  if (deleted.empty()) return false;
  const Moment stopped(deleted.front().number(0));
  sql_.write(R"(UPDATE matches SET owner = NULL, listed = NULL, sought = NULL, attendance = NULL,
    wake_at = CASE WHEN finished_at IS NULL THEN 0 END, stopped_at = $2 WHERE owner = $1)",
             {node.text, stopped.count()});
  sql_.write("DELETE FROM presences WHERE node = $1", {node.text});
  sql_.write("DELETE FROM stays WHERE node = $1", {node.text});
  Facts facts(sql_);
  facts.hold(time_key);
  facts.set(time_key, std::to_string(std::max(stopped, running_time()).count()));
  return true;
}

}  // namespace othismos
