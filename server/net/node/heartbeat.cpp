#include "server/net/node/heartbeat.h"

#include <spdlog/spdlog.h>

#include "server/net/club/searches.h"
#include "server/net/club/tournaments.h"
#include "server/net/damage.h"
#include "server/net/metrics.h"
#include "server/net/shard.h"

namespace othismos {

Heartbeat::Heartbeat(Node& node, RunningTime time, std::int64_t last_edict)
    : node_(node),
      time_(time),
      last_edict_(last_edict),
      in_touch_since_(time.set_at),
      renewed_at_(time.set_at) {}

void Heartbeat::beat() {
  if (!last_writes_.empty()) return;
  again_ = std::exchange(beating_, true);
  if (again_) return;
  const Moment began = node_.uptime();
  writes_ = {next_write(began)};
  node_.shard(0).commit(writes_, [this, began] {
    spread(began);
    beating_ = false;
    if (again_) beat();
  });
}

void Heartbeat::leave(Job done) {
  last_writes_ = {[id = node_.id(), now = time_.at(node_.uptime())](Tables& tables) {
    tables.nodes.renew(id, now, {});
    tables.nodes.retire(id);
  }};
  node_.shard(0).commit(last_writes_, std::move(done));
}

Write Heartbeat::next_write(Moment began) {
  // Both are a few at a time, so that no commit is long.
  constexpr int most_woken = 500;
  constexpr int most_purged = 50;
  // A server that is alone has only its running time to store, and need not keep the disk so busy.
  const bool renews = node_.store().shared() || began - renewed_at_ >= std::chrono::seconds(5);
  if (renews) renewed_at_ = began;
  // After an outage every lease has lapsed. The others get the time to renew theirs.
  const bool settled = began - in_touch_since_ >= lease_time;
  return [=, this, time = time_, report = report_of(node_), edict = last_edict_,
          keep_days = node_.shard(0).policy().keep_days,
          at = node_.shard(0).occasion()](Tables& tables) {
    const Moment uptime = node_.uptime();
    const Moment now = time.at(uptime);
    if (renews) tables.nodes.renew(node_.id(), now, report);
    // Nobody could come to a match that was made just after an outage.
    if (!time.stalled(uptime)) {
      unless_damaged("no rivals could be paired", [&] { pair_seekers(tables, at); });
      start_due_tournaments(tables, at);
    }
    pulse_.nodes = tables.nodes.all();
    pulse_.edicts = tables.nodes.edicts_after(edict);
    pulse_.due = tables.matches.due(now, most_woken);
    if (keep_days > 0) tables.matches.purge(keep_days, most_purged);
    if (!settled || time.stalled(uptime) || !node_.store().shared()) return;
    std::erase_if(pulse_.nodes, [&](const NodeRow& other) {
      if (!other.lapsed || !tables.nodes.retire_if_lapsed(other.id)) return false;
      spdlog::warn("node {} at {} has gone silent, so its matches are taken over", other.id.text,
                   other.address);
      return true;
    });
  };
}

void Heartbeat::spread(Moment began) {
  set_time(node_.uptime());
  pulse_.began = began;
  if (!pulse_.edicts.empty()) last_edict_ = pulse_.edicts.back().serial();
  count_the_others();
  node_.on_every_shard([pulse = std::make_shared<const Pulse>(std::exchange(pulse_, {}))](
                           Shard& shard) { shard.take(pulse); });
}

// A node that has fallen behind the others catches up, at no cost to its matches.
void Heartbeat::set_time(Moment uptime) {
  constexpr std::chrono::seconds tolerance(1);
  const bool stalled = time_.stalled(uptime);
  const Moment own = time_.at(uptime);
  Moment next = own;
  for (const NodeRow& other : pulse_.nodes) {
    if (other.running > own + tolerance) next = std::max(next, other.running);
  }
  pulse_.excused = next - (stalled ? time_.set_to : own);
  pulse_.time = time_ = {next, uptime};
  if (stalled) in_touch_since_ = uptime;
}

void Heartbeat::count_the_others() {
  std::int64_t players = 0;
  std::int64_t awake = 0;
  for (const NodeRow& other : pulse_.nodes) {
    if (other.id == node_.id()) continue;
    players += other.report.players();
    awake += other.report.awake();
  }
  Census& census = node_.census();
  census.nodes = count(pulse_.nodes);
  census.players_elsewhere = players;
  census.awake_elsewhere = awake;
}

}  // namespace othismos
