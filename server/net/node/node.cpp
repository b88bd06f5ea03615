#include "server/net/node/node.h"

#include <spdlog/spdlog.h>

#include "server/match/replay.h"
#include "server/net/order/erasure.h"
#include "server/net/shard.h"

namespace othismos {
namespace {

void tell_everyone(Node& node, const char* text) {
  wire::ServerFrame frame;
  frame.mutable_notice()->set_text(text);
  node.on_every_shard([frame](Shard& shard) { shard.sessions().tell(frame); });
}

void clear_away(Shard& shard) {
  finish_erasures(shard);
  shard.outbox().write([](Tables& tables) {
    if (!tables.facts.try_to_hold("clearing away")) return;
    tables.talk.purge();
    tables.sanctions.purge();
  });
}

}  // namespace

// FNV-1a, since the standard library's hash may differ between builds.
int shard_for(const MatchId& match, int shards) {
  std::uint32_t hash = 2'166'136'261;
  for (const char byte : match.text) hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619;
  return static_cast<int>((hash >> 8) % shards);
}

Node::Node(NodeAddress self, Store& store, Stock stock, const Policy& policy,
           Surroundings& surroundings, const NodeId& former)
    : self_(std::move(self)),
      store_(store),
      surroundings_(surroundings),
      census_(self_.shards),
      editions_(std::move(stock)),
      committer_(store, self_.id) {
  Moment running{};
  std::int64_t last_edict = 0;
  store.commit([&](Tables& tables) {
    for (const NodeRow& earlier : tables.nodes.all()) {
      if (!store.shared() || earlier.id == former) tables.nodes.retire(earlier.id);
    }
    if (store.durable()) editions_.keep_stock(tables.journal);
    running = tables.nodes.running_time();
    last_edict = tables.nodes.last_edict();
    census_.asleep = tables.matches.count_asleep();
    tables.nodes.join(self_, running);
  });
  if (census_.asleep > 0)
    spdlog::info("there are {} unfinished matches asleep", census_.asleep.load());
  heartbeat_.emplace(*this, RunningTime{running, uptime()}, last_edict);
  for (int index = 0; index < self_.shards; ++index)
    shards_.push_back(std::make_unique<Shard>(*this, index, policy, heartbeat_->time()));
  beat_soon();
}

Node::~Node() = default;

void Node::on_shard(int index, std::function<void(Shard&)> job) {
  surroundings_.post(index, [&own = shard(index), job = std::move(job)] {
    job(own);
    own.settle();
  });
}

void Node::on_every_shard(const std::function<void(Shard&)>& job) {
  for (int index = 0; index < self_.shards; ++index) on_shard(index, job);
}

// As bytes. The many small parts of a message would be freed on another core than made them, and
// then miss its cache each time that they are used again.
void Node::post(int index, const cluster::Letter& letter) {
  on_shard(index, [bytes = letter.SerializeAsString()](Shard& own) {
    cluster::Letter copy;
    if (!copy.ParseFromString(bytes)) return spdlog::error("a letter between shards can't be read");
    own.mail().receive(copy);
  });
}

void Node::beat_soon() {
  on_shard(0, [this](Shard&) { heartbeat_->beat(); });
}

Berth Node::find_berth(int most) {
  if (census_.awake() + census_.awake_elsewhere < most) return census_.berth();
  const auto oldest = std::ranges::min_element(
      census_.shards, {}, [](const ShardCounts& one) { return one.longest_deserted.load(); });
  if (oldest->longest_deserted.exchange(no_deadline) == no_deadline) return nullptr;
  on_shard(static_cast<int>(oldest - census_.shards.begin()),
           [](Shard& own) { own.rooms().end_longest_deserted(); });
  return census_.berth();
}

void Node::mark_draining() {
  if (!draining_.exchange(true)) surroundings_.post(0, [this] { on_draining_(); });
}

void Node::tick() {
  watch_the_store();
  on_every_shard([](Shard& own) { own.tick(); });
  heartbeat_->beat();
  if (cluster::Spending news = ledger_.take_news(); !news.lines().empty()) {
    cluster::Item item;
    *item.mutable_spending() = std::move(news);
    on_shard(0, [item](Shard& own) { own.tell_other_nodes(item); });
  }
  if (ticks_++ % 5 == 0 && ticks_stalled_ == 0) keep_house();
  if (ticks_ % 60 == 0 && ticks_stalled_ == 0) on_shard(0, clear_away);
}

std::optional<std::string> Node::trouble() const {
  constexpr std::chrono::seconds longest_tick(10);
  if (draining_) return "draining";
  if (stalled()) return "stalled: waiting for the database";
  const auto stuck = [&](const ShardCounts& one) {
    return uptime() - one.ticked_at.load() > longest_tick;
  };
  return std::ranges::any_of(census_.shards, stuck) ? std::optional("stalled") : std::nullopt;
}

void Node::watch_the_store() {
  // A client shows a notice for a few seconds only.
  constexpr int ticks_between_notices = 10;
  if (!heartbeat_->time().stalled(uptime())) {
    if (ticks_stalled_.exchange(0) < ticks_before_a_stall_is_told) return;
    spdlog::info("the database answers again");
    return tell_everyone(*this, "The server's database is back, and play goes on.");
  }
  if (++ticks_stalled_ == ticks_before_a_stall_is_told) {
    spdlog::warn("play waits for the database{}",
                 store_.shared() ? "" : ": is another program holding a lock on it?");
  }
  if (ticks_stalled_ % ticks_between_notices != ticks_before_a_stall_is_told) return;
  tell_everyone(
      *this,
      "The server is waiting for its database. Your match is safe, and its clocks are stopped.");
}

void Node::keep_house() {
  Shard& first = shard(0);
  ledger_.forget_the_rested(first.now());
  first.offload(Labour::commit, [this] { committer_.shrink(); }, [] {});
  const bool nearly_full = first.disk_is_nearly_full();
  if (!std::exchange(warned_of_disk_, nearly_full) && nearly_full) {
    spdlog::warn("under {} MiB of disk are free, so new matches are refused",
                 first.policy().min_free_mib);
  }
  if (std::exchange(measuring_, true)) return;
  const auto measure = [this] {
    try {
      census_.asleep = store_.fetch([](Tables& tables) { return tables.matches.count_asleep(); });
      census_.stored_bytes = store_.used_bytes();
    } catch (const StoreFailure& failure) {
      spdlog::debug("the store could not be measured: {}", failure.what());
    }
  };
  first.offload(Labour::read, measure, [this] { measuring_ = false; });
}

}  // namespace othismos
