// All the rooms of a server, and all who are connected to it. It knows nothing of sockets.
#pragma once

#include <set>

#include "server/match/room.h"
#include "server/net/accounts.h"
#include "server/net/editions.h"
#include "server/net/limits.h"

namespace othismos {

// The threads and the time that a lobby is given.
struct Surroundings {
  Offload commit;
  Offload think;
  Offload chore;  // Passwords, replays and backups.
  std::function<Moment()> uptime;
};

struct Counters {
  std::int64_t commands = 0;
  std::int64_t refusals = 0;
  std::int64_t faults = 0;
  int thoughts = 0;  // Under way, or waiting for a thread.
  int chores = 0;    // Likewise.
};

class Lobby final : public Host {
 public:
  using Rooms = std::map<std::string, std::shared_ptr<Room>>;

  // Takes up every unfinished match in the store, asleep.
  Lobby(Store& store, Match::EditionPointer edition, Customs customs, Surroundings surroundings);

  Outbox& outbox() override { return outbox_; }
  Store& store() override { return store_; }
  Moment now() const override { return earlier_runs_ + surroundings_.uptime(); }
  Match::EditionPointer edition(const std::string& digest) override;
  const Customs& customs() const { return customs_; }
  Accounts& accounts() { return accounts_; }
  Editions& editions() { return editions_; }
  Counters& counters() { return counters_; }
  const Rooms& rooms() const { return rooms_; }
  // Does `work` on another thread, and `then` back on this one.
  void chore(std::function<void()> work, std::function<void()> then);
  Verdict check_chores() const;
  std::shared_ptr<Allowances> allowances_of(const std::string& account);

  // Called each second.
  void tick();
  void save_time();

  void arrive(const PeerPointer& peer) { peers_.insert(peer); }
  void depart(const PeerPointer& peer) { peers_.erase(peer); }
  int people() const { return count(peers_); }
  void tell_all(const wire::ServerFrame& frame);

  // Null if there is none. A finished match is read back from the store.
  std::shared_ptr<Room> room(const std::string& id);
  // The new room is not kept until `keep` is called.
  std::shared_ptr<Room> new_room(const std::string& creator, const wire::CreateMatch& plan);
  // Call after any change to who sits there.
  void keep(const std::shared_ptr<Room>& room);
  // A public table with a seat open, at which someone else waits. Null if there is none.
  std::shared_ptr<Room> table_like(const wire::CreateMatch& plan, const std::string& account) const;

  Verdict check_limits(const std::string& account) const;
  Verdict check_room_for(const wire::CreateMatch& plan, const std::string& account) const;
  Verdict check_thoughts() const;
  // The unfinished ones in which the account has a seat.
  std::vector<std::string> matches_of(const std::string& account) const;
  bool heroes_are_away(const std::string& account) const;
  wire::Listing listing_for(const Peer& peer) const;
  wire::Listing history_for(const Peer& peer);

 private:
  const Patience& patience() const override { return customs_.patience; }
  void think(std::function<void()> work, std::function<void()> then) override;
  std::vector<Hero> heroes_for(const std::string& account, const Room& room) override;
  void bring_home(const std::string& account, const std::vector<Hero>& heroes) override;
  void report_fault(const Room& room, const std::string& cause) override;
  void release(const Room& room) override;
  // The unfinished ones that the account sits in, or made for the AI.
  std::vector<Room*> rooms_of(const std::string& account) const;

  Store& store_;
  Customs customs_;
  Surroundings surroundings_;
  Moment earlier_runs_;
  Outbox outbox_;
  Accounts accounts_;
  Editions editions_;
  Counters counters_;
  Rooms rooms_;
  // Accounts, and the rooms that they have been in. A room's own record says whether they still
  // are.
  std::set<std::pair<std::string, std::string>> haunts_;
  std::set<PeerPointer> peers_;
  std::unordered_map<std::string, std::shared_ptr<Allowances>> allowances_;
  std::int64_t ticks_ = 0;
};

}  // namespace othismos
