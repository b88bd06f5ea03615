#include "server/net/rooms.h"

#include <spdlog/spdlog.h>

#include "server/match/seats.h"

namespace othismos {

Rooms::Rooms(RoomServices& services, Directory& directory)
    : services_(services), directory_(directory), asleep_(directory.sleepers()) {
  if (asleep_ > 0) spdlog::info("there are {} unfinished matches", asleep_);
}

RoomPointer Rooms::find(const MatchId& id) {
  const auto live = rooms_.find(id);
  if (live != rooms_.end() && leaving_.erase(id) == 0) return live->second;
  RoomPointer room = live == rooms_.end() ? nullptr : live->second;
  const bool stored = !room;
  if (auto record = stored ? directory_.match(id) : std::nullopt) room = add(std::move(*record));
  if (!room || room->over()) return room;
  services_.outbox().write(Waking{id});
  if (stored) --asleep_;
  return room;
}

RoomPointer Rooms::peek(const MatchId& id) try {
  if (const auto live = rooms_.find(id); live != rooms_.end()) return live->second;
  auto record = directory_.match(id);
  if (!record) return nullptr;
  const auto room = std::make_shared<Room>(services_, std::move(*record));
  // Kept, so that its fault is reported once.
  return room->halted() ? find(id) : room;
} catch (const std::runtime_error& error) {
  report_damage(id, error.what());
  return nullptr;
}

void Rooms::note_seats(const Room& room) {
  by_account_.emplace(AccountId{room.record().creator()}, room.id());
  for (const stored::Seat& seat : room.record().seats()) {
    if (!seat.account().empty()) by_account_.emplace(AccountId{seat.account()}, room.id());
  }
}

std::set<MatchId> Rooms::ids_of(const AccountId& account) {
  const std::vector<MatchId> stored = directory_.unfinished_of(account);
  std::set<MatchId> ids(stored.begin(), stored.end());
  for (auto row = by_account_.lower_bound({account, {}});
       row != by_account_.end() && row->first == account; ++row) {
    if (rooms_.contains(row->second)) ids.insert(row->second);
  }
  return ids;
}

std::vector<RoomPointer> Rooms::of(const AccountId& account) {
  std::vector<RoomPointer> found;
  for (const MatchId& id : ids_of(account)) {
    const RoomPointer room = peek(id);
    if (!room || room->over()) continue;
    const stored::Match& record = room->record();
    const auto seat = seat_of(record, account);
    if (seat ? !record.seats(seat->value).conceded()
             : record.creator() == account.text && !has_people(record))
      found.push_back(room);
  }
  return found;
}

bool Rooms::make_way(int most) {
  if (count(rooms_) < most) return true;
  int awake = 0;
  Room* longest_asleep = nullptr;
  for (const auto& [id, room] : rooms_) {
    if (room->over() || room->halted() || leaving_.contains(id)) continue;
    ++awake;
    if (has_slept_long(*room) &&
        (!longest_asleep || room->deserted_since() < longest_asleep->deserted_since()))
      longest_asleep = room.get();
  }
  if (awake < most) return true;
  if (!longest_asleep) return false;
  services_.outbox().durable() ? put_away(*longest_asleep) : longest_asleep->abandon();
  return true;
}

void Rooms::tick() {
  wake_those_due();
  const bool durable = services_.outbox().durable();
  // So that a restart with many matches waiting on the AI does not keep the players waiting.
  int loadings = 50;
  for (const auto& [id, room] : rooms_) {
    if (leaving_.contains(id)) continue;
    loadings -= room->tick(loadings > 0) ? 1 : 0;
    if (!room->deserted_since()) continue;
    if (services_.now() >= room->wake_at()) room->wake();
    // With no store to read it back from, an ended match must wait for those who were cut off.
    const bool done = room->over() && (durable || !room->awaits_return() || has_slept_long(*room));
    // One that is halted stays, for the operator to see.
    if (done || (durable && !room->halted() && has_slept_long(*room))) put_away(*room);
  }
  if (++ticks_ % 60 == 0)
    std::erase_if(by_account_, [&](const auto& row) { return !rooms_.contains(row.second); });
}

void Rooms::purge(int keep_days) {
  constexpr int at_once = 50;
  for (const MatchId& id : directory_.expired(keep_days, at_once)) {
    if (rooms_.contains(id)) continue;
    services_.outbox().write(MatchErasure{id});
  }
}

RoomPointer Rooms::add(stored::Match record) {
  const auto room = std::make_shared<Room>(services_, std::move(record));
  note_seats(*room);
  return rooms_[room->id()] = room;
}

void Rooms::wake_those_due() {
  constexpr int at_once = 500;
  // Those that a restart interrupted are only to go on. Their time has not come.
  const std::vector<MatchId> interrupted = directory_.due(Moment{}, at_once);
  for (const MatchId& id :
       interrupted.empty() ? directory_.due(services_.now(), at_once) : interrupted) {
    if (rooms_.contains(id)) continue;
    try {
      const RoomPointer room = find(id);
      if (room && interrupted.empty()) room->wake();
    } catch (const std::runtime_error& error) {
      report_damage(id, error.what());
      // It is then not due again until the next start.
      services_.outbox().write(Waking{id});
    }
  }
}

bool Rooms::has_slept_long(const Room& room) const {
  const auto since = room.deserted_since();
  return since && services_.now() - *since >= std::chrono::seconds(services_.patience().idleness);
}

void Rooms::put_away(const Room& room) {
  const bool sleeps = !room.over();
  if (sleeps) services_.outbox().write(Sleep{room.id(), room.wake_at()});
  // Only after the commit: until then the store would give an older version of it.
  services_.outbox().then(
      [this, sleeps, id = room.id(), number = leaving_[room.id()] = ++leavings_] {
        const auto leaving = leaving_.find(id);
        if (leaving == leaving_.end() || leaving->second != number) return;
        leaving_.erase(leaving);
        rooms_.erase(id);
        if (sleeps) ++asleep_;
      });
}

void Rooms::report_damage(const MatchId& id, const std::string& cause) {
  if (damaged_.insert(id).second) spdlog::error("match {} can't be read: {}", id.text, cause);
}

}  // namespace othismos
