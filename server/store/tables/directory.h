// Which matches there are, who sits in them, and which node has each that is awake.
#pragma once

#include "proto/stored.h"
#include "server/store/tables/roster.h"

namespace othismos {

// How the lobby is to find a match that is awake.
struct Poster {
  bool listed = false;
  // The key under which those who want such a table look for one, and how many it has room for.
  std::string sought;
  int vacancies = 0;
  cluster::Attendance attendance;
  int merit = 0;  // Those with most are listed first.
};

struct MatchRow {
  MatchId id() const { return {record.id()}; }

  stored::Match record;
  cluster::Attendance attendance;
  stored::Entry last_entry;  // For its clocks and score. Only the lobby's two lists read it.
};

struct Whereabouts {
  stored::Match record;
  std::optional<NodeAddress> owner;
};

// An unfinished match that is not awake.
struct Sleep {
  // 0 for one that was interrupted, and is only to go on.
  Moment wake_at = no_deadline;
  // Its clocks have stood still since then.
  std::optional<Moment> stopped_at;
};

class Directory {
 public:
  explicit Directory(Sql& sql) : sql_(sql) {}

  // Throws std::runtime_error if it is damaged.
  std::optional<Whereabouts> find(const MatchId& id);

  // These leave out any that are damaged.
  std::optional<stored::Match> record(const MatchId& id);
  // Those in which the account has a seat, which it made, or to which it is challenged.
  std::vector<MatchRow> unfinished_of(const AccountId& account);
  std::vector<MatchRow> listed_for(const AccountId& account);
  // The latest first.
  std::vector<MatchRow> finished_of(const AccountId& account, int most);
  // Likewise, of those that anyone may open, and that have a result.
  std::vector<MatchRow> public_of(const AccountId& account, int most);
  // Those that are listed and under way, the greatest in merit first.
  std::vector<MatchRow> best(int most);
  // Open tables first.
  std::vector<MatchRow> listed(int most);
  std::vector<MatchRow> sought(const std::string& key, int most);
  std::vector<MatchRow> awake();
  std::vector<MatchRow> asleep(int most);

  std::vector<MatchId> due(Moment by, int most);
  int count_asleep();
  int count_owned_by(const NodeId& node);

  void add(const stored::Match& match, const NodeId& owner, const Poster& poster);
  // It has no owner until someone comes, or until that time.
  void add_asleep(const stored::Match& match, Moment wake_at);
  // Only its owner may save a match.
  void save(const stored::Match& match);
  void post(const MatchId& id, wire::Table::Status status, const Poster& poster);
  // It has one vacancy less until it is next posted, so that a crowd is not all sent to one table.
  void promise_a_seat(const MatchId& id);
  void erase(const MatchId& id);
  // Nothing if there is no such match, or it has an owner or is just being given one.
  std::optional<Sleep> claim(const MatchId& id, const NodeId& node);
  void release(const MatchId& id, const Sleep& sleep);
  // Erases some that finished more than so many days ago, and are not being looked at.
  void purge(int days, int most);

  void index_seats(const stored::Match& match);

 private:
  std::vector<MatchRow> read(const char* query, Sql::Arguments arguments = {});

  Sql& sql_;
};

}  // namespace othismos
