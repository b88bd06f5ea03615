// All the rooms of a server, and all who are connected to it. It knows nothing of sockets.
#pragma once

#include <set>

#include "server/match/room.h"
#include "server/net/accounts.h"
#include "server/net/editions.h"

namespace othismos {

struct Limits {
  int matches = 10'000;
  int matches_per_account = 20;
};

class Lobby final : public Host {
 public:
  // Takes up every unfinished match in the store.
  Lobby(Store& store, Match::EditionPointer edition, Limits limits, Offload commit, Offload think);

  Outbox& outbox() override { return outbox_; }
  Accounts& accounts() { return accounts_; }
  Editions& editions() { return editions_; }

  void arrive(const PeerPointer& peer) { peers_.insert(peer); }
  void depart(const PeerPointer& peer) { peers_.erase(peer); }
  void say_to_all(const Peer& speaker, const std::string& text);

  // Null if there is none. A finished match is read back from the store.
  std::shared_ptr<Room> room(const std::string& id);

  // The new room is not kept until `keep` is called.
  std::shared_ptr<Room> new_room(const wire::MatchOptions& options);
  void keep(const std::shared_ptr<Room>& room) { rooms_[room->record().id()] = room; }

  Verdict check_limits(const std::string& account) const;
  std::vector<std::string> matches_of(const std::string& account) const;
  bool heroes_are_away(const std::string& account) const;
  wire::Listing listing_for(const Peer& peer) const;

 private:
  void think(std::function<void()> work, std::function<void()> then) override;
  std::vector<Hero> heroes_for(const std::string& account, const Room& room) override;
  void bring_home(const std::string& account, const std::vector<Hero>& heroes) override;
  void report_fault(const Room& room, const std::string& cause) override;
  void release(const Room& room) override;

  Store& store_;
  Limits limits_;
  Offload think_;
  Outbox outbox_;
  Accounts accounts_;
  Editions editions_;
  std::map<std::string, std::shared_ptr<Room>> rooms_;
  std::set<PeerPointer> peers_;
};

}  // namespace othismos
