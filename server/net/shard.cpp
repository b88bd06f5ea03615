#include "server/net/shard.h"

#include <spdlog/spdlog.h>

#include "server/net/club/careers.h"
#include "server/net/club/tournaments.h"
#include "server/net/damage.h"
#include "server/net/muster.h"

namespace othismos {

Shard::Shard(Node& node, int index, Policy policy, RunningTime time)
    : node_(node),
      index_(index),
      policy_(std::move(policy)),
      pulse_(std::make_shared<Pulse>(Pulse{time})),
      // A node that may have lost its matches must show nothing of them.
      outbox_([this](const std::vector<Write>& writes,
                     Job stored) { commit(writes, std::move(stored)); },
              [this] { return !node_.store().shared() || pulse_->vouches_at(node_.uptime()); }),
      mail_(node, index, *this),
      rooms_(*this),
      sessions_(*this) {
  counts().ticked_at = time.set_at;
}

bool Shard::disk_is_nearly_full() const {
  const auto free = node_.store().free_bytes();
  return free && *free >> 20 < static_cast<std::uintmax_t>(policy_.min_free_mib);
}

Occasion Shard::occasion() const {
  return {node_.editions().present(), now(), std::chrono::seconds(policy_.patience.no_show)};
}

Verdict Shard::check_queue(Labour kind) const {
  constexpr int longest_queue = 32;
  if (node_.census().in_hand(kind) < longest_queue) return {};
  return refuse(Refusal::TOO_FAST, "The server has {} such requests to see to. Try again soon.",
                longest_queue);
}

void Shard::settle() {
  do {
    outbox_.flush();
  } while (mail_.dispatch());
}

void Shard::offload(Labour kind, Job work, Job then) {
  ++node_.census().in_hand(kind);
  node_.surroundings().offload(index_, kind, std::move(work), [this, kind, then = std::move(then)] {
    --node_.census().in_hand(kind);
    then();
    settle();
  });
}

void Shard::commit(const std::vector<Write>& writes, Job stored) {
  auto [work, then] = node_.committer().submit(writes, std::move(stored));
  offload(Labour::commit, std::move(work), [this, done = std::move(then)] {
    // So that this node's own players hear of an edict at once.
    if (node_.committer().take_proclaimed()) node_.beat_soon();
    done();
  });
}

void Shard::send_errand(const MatchId& match, cluster::Visit errand, Stay::Done done) {
  std::make_shared<Stay>(*this, match, nullptr)->send(std::move(errand), std::move(done));
}

NodeAddress Shard::node_to_wake_on() const {
  const auto takes_matches = [&](const NodeRow& other) {
    return other.id != node_.id() && !other.draining && !other.lapsed;
  };
  const auto other =
      draining_ ? std::ranges::find_if(pulse_->nodes, takes_matches) : pulse_->nodes.end();
  return other == pulse_->nodes.end() ? node_.self() : static_cast<const NodeAddress&>(*other);
}

void Shard::tell_other_nodes(const cluster::Item& item) {
  for (const NodeRow& other : pulse_->nodes) {
    if (other.id != node_.id())
      mail_.add(mail_.route_to(other.id, index_ % other.shards, other.address)) = item;
  }
}

void Shard::receive(cluster::Letter letter) {
  const int shard = letter.to().shard();
  // It may be for a process that had this address before.
  if (letter.to().node() != node_.id().text || shard < 0 || shard >= node_.self().shards) return;
  if (shard != index_) return node_.post(shard, letter);
  mail_.receive(letter);
  settle();
}

void Shard::tick() {
  counts().ticked_at = node_.uptime();
  mail_.tick();
  sessions_.tick();
  for (const Job& job : std::exchange(for_next_tick_, {})) job();
  if (!pulse_->time.stalled(node_.uptime())) rooms_.tick();
}

void Shard::take(std::shared_ptr<const Pulse> pulse) {
  pulse_ = std::move(pulse);
  if (pulse_->excused > Moment{}) rooms_.excuse(pulse_->excused);
  mail_.follow(pulse_->nodes, pulse_->began);
  for (const cluster::Edict& edict : pulse_->edicts) {
    sessions_.obey(edict);
    if (edict.drained_node() == node_.id().text)
      drain("This node is stopping. Your match is safe, and goes on at another.");
  }
  for (const MatchId& id : pulse_->due) {
    if (!draining_ && shard_for(id, node_.self().shards) == index_) rooms_.wake(id);
  }
}

void Shard::drain(const std::string& reason) {
  draining_ = true;
  node_.mark_draining();
  rooms_.release_all();
  sessions_.suspend_all(reason);
}

void Shard::think(Haste haste, Job work, Job then) {
  offload(haste == Haste::paced ? Labour::paced_thought : Labour::thought, std::move(work),
          std::move(then));
}

void Shard::bring_home(const AccountId& account, const std::vector<Hero>& heroes) {
  outbox_.write([=](Tables& tables) { send_home(tables, account, heroes); });
}

void Shard::count_result(const stored::Match& record,
                         std::function<void(const stored::Match&)> then) {
  const auto count = [record, at = occasion()](Tables& tables) {
    stored::Match counted = record;
    unless_damaged("match " + record.id() + " is not rated", [&] { rate_match(tables, counted); });
    unless_damaged("tournament " + record.tournament() + " can't go on",
                   [&] { note_in_tournament(tables, at, record); });
    return counted;
  };
  outbox_.change(count, [then = std::move(then)](auto& counted) { then(counted.get()); });
}

Verdict Shard::look_back(std::function<void(Journal&)> read, Job then) {
  if (auto refusal = check_queue(Labour::replay)) return refusal;
  const auto work = [read = std::move(read)](Tables& tables) {
    unless_damaged("a match's past can't be read", [&] { read(tables.journal); });
    return true;
  };
  outbox_.then([this, work, then = std::move(then)] {
    this->read(work, [then](auto&) { then(); }, Labour::replay);
  });
  return {};
}

void Shard::charge(const AccountId& account, std::size_t bytes) {
  node_.ledger().charge(account.text, cost(Meter::writing, static_cast<std::int64_t>(bytes)),
                        now());
}

void Shard::charge_call_off(const AccountId& account) {
  node_.ledger().charge(account.text, cost(Meter::call_offs, 1), now());
}

// Once the table's fate is stored, so that nobody is told of it sooner.
void Shard::withdraw_rematch(const MatchId& past, const MatchId& offered) {
  cluster::Visit errand;
  errand.set_withdraw_rematch(offered.text);
  outbox_.then([this, past, errand] { send_errand(past, errand, [](const auto&) {}); });
}

void Shard::report_fault(const MatchId& match, const std::string& cause) {
  ++counts().faults;
  spdlog::error("match {} is halted: {}", match.text, cause);
}

void Shard::read_item(const RoutePointer& from, cluster::Item& item) {
  using Item = cluster::Item;
  switch (item.kind_case()) {
    case Item::kVisit: return rooms_.take(from, *item.mutable_visit());
    case Item::kDelivery: return hand_out(item.delivery());
    case Item::kReceipt:
      if (const auto stay = stays_.find(item.receipt().ticket())) stay->take(item.receipt());
      return;
    case Item::kEvicted:
      if (const auto stay = stays_.find(item.evicted())) stay->start_over();
      return;
    case Item::kReset:
      for (const auto& stay : stays_.at(from)) stay->start_over();
      return;
    case Item::kChat:
      return node_.on_every_shard([chat = item.chat()](Shard& own) { own.sessions().tell(chat); });
    case Item::kSpending: return node_.ledger().hear(item.spending(), now());
    case Item::KIND_NOT_SET: return;
  }
}

void Shard::lose_track_of(const RoutePointer& route) {
  rooms_.drop_visitors_from(route);
  for (const auto& stay : stays_.at(route)) stay->start_over();
}

// Another node may have a link that works.
void Shard::give_up_on(const RoutePointer& route) {
  rooms_.drop_visitors_from(route);
  mail_.add(route).set_reset(true);
  for (const auto& stay : stays_.at(route)) {
    if (stay->session()) {
      stay->session()->suspend("This node can't reach your match. It is safe.");
    } else {
      stay->turn_down(
          refuse(Refusal::SERVER_FAULT, "The node that has the match can't be reached."));
    }
  }
}

void Shard::hand_out(const cluster::Delivery& delivery) {
  for (const std::uint64_t ticket : delivery.tickets()) {
    const auto stay = stays_.find(ticket);
    if (stay && stay->session())
      stay->session()->send(delivery.common(), delivery.own(), static_cast<Pace>(delivery.pace()));
  }
}

}  // namespace othismos
