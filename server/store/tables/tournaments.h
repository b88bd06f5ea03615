// Tournaments, and who has a part in each.
#pragma once

#include "proto/stored.h"
#include "server/store/ids.h"
#include "server/store/moment.h"
#include "server/store/sql.h"

namespace othismos {

class TournamentTable {
 public:
  explicit TournamentTable(Sql& sql) : sql_(sql) {}

  // These two throw std::runtime_error if it is damaged.
  std::optional<stored::Tournament> find(const TournamentId& id);
  // To change it. No other commit can until this one is over.
  std::optional<stored::Tournament> lock(const TournamentId& id);
  void save(const stored::Tournament& tournament);
  // So that it is found when the account is deleted.
  void note_part(const AccountId& account, const TournamentId& id);

  // Those that are unfinished, and then the latest.
  std::vector<stored::Tournament> listed(int most);
  std::vector<TournamentId> due(Moment by);
  std::vector<TournamentId> of(const AccountId& account);
  // In all, and of those that the account made.
  std::pair<int, int> count_unfinished(const AccountId& creator);

 private:
  Sql& sql_;
};

}  // namespace othismos
