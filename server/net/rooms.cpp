#include "server/net/rooms.h"

#include <spdlog/spdlog.h>

#include "server/match/keys.h"
#include "server/match/terms.h"
#include "server/net/shard.h"

namespace othismos {
namespace {

// Throws std::runtime_error if even its record can't be read.
RoomPast read_past(Tables& tables, Editions& editions, const MatchId& id) {
  RoomPast past{tables.matches.find(id).value().record};
  try {
    past.edition = editions.of(tables.journal, past.record);
    if (past.record.status() == wire::Table::OPEN) return past;
    const std::vector<stored::Entry> entries = tables.journal.entries(id, latest_entry);
    if (entries.empty()) throw std::runtime_error("its journal is empty");
    past.last_entry = entries.back();
    past.match.emplace(past.edition, past.record, dice_key_of(past.record), entries);
  } catch (const StoreFailure&) {
    throw;
  } catch (const std::exception& fault) {
    past.fault = fault.what();
  }
  return past;
}

}  // namespace

std::vector<const Room*> Rooms::all() const {
  std::vector<const Room*> rooms;
  for (const auto& [id, host] : hosts_) {
    if (host->room()) rooms.push_back(host->room());
  }
  return rooms;
}

void Rooms::take(const RoutePointer& from, cluster::Visit& visit) {
  const MatchId id{visit.match()};
  if (const auto host = hosts_.find(id); host != hosts_.end())
    return host->second->take(from, visit);
  if (visit.depart()) return;
  if (shard_.draining()) return turn_away(from, visit);
  wake(id);
  hosts_.at(id)->take(from, visit);
}

// After the commit, by when the store tells where the match has gone.
void Rooms::turn_away(const RoutePointer& from, const cluster::Visit& visit) {
  shard_.outbox().then([&mail = shard_.mail(), from, ticket = visit.ticket()] {
    cluster::Receipt& receipt = *mail.add(from).mutable_receipt();
    receipt.set_ticket(ticket);
    receipt.set_moved(true);
  });
}

void Rooms::drop_visitors_from(const RoutePointer& route) {
  for (const auto& [id, host] : hosts_) host->drop_visitors_from(route);
}

void Rooms::add(RoomPast past, Berth berth) {
  const MatchId id{past.record.id()};
  HostPointer& host = hosts_[id];
  if (!host) host = std::make_shared<Host>(shard_);
  host->open(std::move(past), std::move(berth));
  if (shard_.draining()) return release(id, {Moment{}});
  // Someone who sought such a table may have come before its maker.
  if (host->awaited()) host->carry_on();
}

void Rooms::wake(const MatchId& id) {
  if (holds(id)) return;
  const HostPointer host = hosts_[id] = std::make_shared<Host>(shard_);
  shard_.outbox().change(
      [id, node = shard_.node().id()](Tables& tables) { return tables.matches.claim(id, node); },
      [this, id, host](auto& claimed) {
        if (claimed.get()) return load(id, *claimed.get());
        // It may have been a new one of this shard's, which has been added meanwhile.
        if (holds(id) && hosts_.at(id) == host && !host->opened()) close(id);
      });
}

void Rooms::tick() {
  std::vector<std::pair<MatchId, Sleep>> leaving;
  for (const auto& [id, host] : hosts_) {
    Room* const room = host->room();
    if (!room) continue;
    room->tick();
    if (room->deserted_since() && shard_.now() >= room->wake_at()) room->wake();
    host->carry_on();
    if (host->room() && is_done_with(*room)) leaving.emplace_back(id, Sleep{room->wake_at()});
  }
  for (const auto& [id, sleep] : leaving) release(id, sleep);
  publish_counts();
}

void Rooms::excuse(Moment lost) {
  for (const auto& [id, host] : hosts_) host->excuse(lost);
}

void Rooms::end_longest_deserted() {
  if (Room* const room = longest_deserted()) {
    room->abandon();
    hosts_.at(room->id())->carry_on();
  }
  publish_counts();
}

// One that is being read is given up when it has been.
void Rooms::release_all() {
  std::vector<MatchId> opened;
  for (const auto& [id, host] : hosts_) {
    if (host->opened()) opened.push_back(id);
  }
  for (const MatchId& id : opened) release(id, {Moment{}, shard_.now()});
  publish_counts();
}

void Rooms::report_damage(const MatchId& id, const std::string& cause) {
  if (damaged_.insert(id).second) spdlog::error("match {} can't be read: {}", id.text, cause);
}

void Rooms::load(const MatchId& id, const Sleep& sleep) {
  shard_.read([id, &editions = shard_.node().editions()](
                  Tables& tables) { return read_past(tables, editions, id); },
              [this, id, sleep](Attempt<RoomPast>& read) {
                if (shard_.draining()) return release(id, sleep);
                std::optional<RoomPast> past;
                try {
                  past.emplace(std::move(read.get()));
                } catch (const std::exception& error) {
                  report_damage(id, error.what());
                  hosts_.at(id)->refuse_all(no_such_match());
                  return release(id, {});
                }
                open(id, std::move(*past), sleep);
              });
}

void Rooms::open(const MatchId& id, RoomPast past, const Sleep& sleep) {
  Host& host = *hosts_.at(id);
  Room& room = host.open(std::move(past), shard_.node().census().berth());
  if (sleep.stopped_at) room.excuse(shard_.now() - *sleep.stopped_at);
  if (!host.awaited() && sleep.wake_at > Moment{} && sleep.wake_at <= shard_.now()) room.wake();
  // The AI may have a move to make.
  room.tick();
  host.carry_on();
}

void Rooms::close(const MatchId& id) { hosts_.extract(id).mapped()->close(); }

void Rooms::release(const MatchId& id, const Sleep& sleep) {
  shard_.outbox().write([id, sleep, kept = shard_.keeps_journals()](Tables& tables) {
    kept ? tables.matches.release(id, sleep) : tables.matches.erase(id);
  });
  close(id);
}

bool Rooms::has_slept_long(const Room& room) const {
  const auto since = room.deserted_since();
  return since && shard_.now() - *since >= std::chrono::seconds(shard_.policy().patience.idleness);
}

bool Rooms::is_done_with(const Room& room) const {
  if (!room.deserted_since()) return false;
  const bool durable = shard_.keeps_journals();
  // With no store to read it back from, an ended match must wait for those who were cut off.
  if (room.over()) return durable || !room.awaits_return() || has_slept_long(room);
  // One that is halted stays, for the operator to see.
  return durable && !room.halted() && has_slept_long(room);
}

Room* Rooms::longest_deserted() const {
  Room* longest = nullptr;
  for (const auto& [id, host] : hosts_) {
    Room* const room = host->room();
    if (!room || room->over() || room->halted() || !has_slept_long(*room)) continue;
    if (!longest || room->deserted_since() < longest->deserted_since()) longest = room;
  }
  return longest;
}

void Rooms::publish_counts() const {
  ShardCounts& counts = shard_.counts();
  const std::vector<const Room*> rooms = all();
  counts.rooms = count(hosts_);
  counts.loaded = std::ranges::count_if(rooms, &Room::loaded);
  counts.halted = std::ranges::count_if(rooms, &Room::halted);
  const Room* const first_to_go = shard_.keeps_journals() ? nullptr : longest_deserted();
  counts.longest_deserted = first_to_go ? first_to_go->deserted_since().value() : no_deadline;
}

}  // namespace othismos
