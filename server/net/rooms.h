// The rooms that are in memory, and the way to those that sleep in the store. One that sleeps
// costs nothing but its rows, and counts against no limit of the server's.
#pragma once

#include "server/match/room.h"

namespace othismos {

using RoomPointer = std::shared_ptr<Room>;

class Rooms {
 public:
  Rooms(RoomServices& services, Directory& directory);

  // Wakes it if need be. Null if there is none. Throws std::runtime_error if it is damaged.
  RoomPointer find(const MatchId& id);
  // A room to read, and not to change, since it is not woken. Null if it is damaged.
  RoomPointer peek(const MatchId& id);
  RoomPointer add(stored::Match record);
  // Call after anyone has taken a seat there.
  void note_seats(const Room& room);

  const std::map<MatchId, RoomPointer>& in_memory() const { return rooms_; }
  int asleep() const { return asleep_; }
  // The unfinished ones in which the account has or had a seat, or which it made.
  std::set<MatchId> ids_of(const AccountId& account);
  // To read: those that it has not conceded, or has made for the AI.
  std::vector<RoomPointer> of(const AccountId& account);

  // Whether fewer than `most` are awake. With no store, it ends one that would be asleep.
  bool make_way(int most);
  // Called each second.
  void tick();
  // A few at a time, so that no commit is long.
  void purge(int keep_days);

 private:
  void wake_those_due();
  bool has_slept_long(const Room& room) const;
  void put_away(const Room& room);
  void report_damage(const MatchId& id, const std::string& cause);

  RoomServices& services_;
  Directory& directory_;
  std::map<MatchId, RoomPointer> rooms_;
  // Those to be let go after a commit, each with the number of its leaving.
  std::map<MatchId, std::int64_t> leaving_;
  // A room's own record says whether the account is still there.
  std::set<std::pair<AccountId, MatchId>> by_account_;
  std::set<MatchId> damaged_;
  int asleep_;
  std::int64_t leavings_ = 0;
  std::int64_t ticks_ = 0;
};

}  // namespace othismos
