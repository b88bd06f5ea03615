#include "server/store/tables/directory.h"

#include <set>

#include "server/store/tables/packs.h"

namespace othismos {

std::optional<stored::Match> Directory::record(const MatchId& id) {
  auto found = read("SELECT record, attendance FROM matches WHERE id = $1", {id.text});
  return found.empty() ? std::nullopt : std::optional(std::move(found.front().record));
}

std::optional<Whereabouts> Directory::find(const MatchId& id) {
  const std::vector<Row> found = sql_.rows(R"(SELECT record, nodes.id, address, shards
    FROM matches LEFT JOIN nodes ON nodes.id = owner WHERE matches.id = $1)",
                                           {id.text});
  if (found.empty()) return std::nullopt;
  const Row& row = found.front();
  Whereabouts whereabouts{parse_stored<stored::Match>(row.text(0))};
  if (row.has(1)) whereabouts.owner = {{row.text(1)}, row.text(2), static_cast<int>(row.number(3))};
  return whereabouts;
}

std::vector<MatchRow> Directory::unfinished_of(const AccountId& account) {
  return read(R"(SELECT record, attendance FROM seats JOIN matches ON id = match
      WHERE account = $1 AND finished = 0 ORDER BY match)",
              {account.text});
}

std::vector<MatchRow> Directory::listed_for(const AccountId& account) {
  return read(R"(SELECT record, attendance,
    (SELECT entry FROM entries WHERE entries.match = id ORDER BY sequence DESC LIMIT 1)
    FROM seats JOIN matches ON id = match WHERE account = $1 AND finished = 0 ORDER BY match)",
              {account.text});
}

std::vector<MatchRow> Directory::finished_of(const AccountId& account, int most) {
  return read(R"(SELECT record, attendance FROM seats JOIN matches ON id = match
    WHERE account = $1 AND finished > 0 ORDER BY finished DESC, made DESC LIMIT $2)",
              {account.text, most});
}

std::vector<MatchRow> Directory::public_of(const AccountId& account, int most) {
  return read(R"(SELECT record, attendance FROM seats JOIN matches ON id = match
      WHERE account = $1 AND finished > 0 AND shown = 1
      ORDER BY finished DESC, made DESC LIMIT $2)",
              {account.text, most});
}

std::vector<MatchRow> Directory::best(int most) {
  return read(
      "SELECT record, attendance FROM matches WHERE listed = $1 ORDER BY merit DESC, id LIMIT $2",
      {wire::Table::PLAYING, most});
}

std::vector<MatchRow> Directory::listed(int most) {
  return read(
      R"(SELECT record, attendance,
    (SELECT entry FROM entries WHERE match = id ORDER BY sequence DESC LIMIT 1)
    FROM matches WHERE listed IS NOT NULL ORDER BY listed, merit DESC, id LIMIT $1)",
      {most});
}

std::vector<MatchRow> Directory::sought(const std::string& key, int most) {
  return read(
      R"(SELECT record, attendance FROM matches
    WHERE sought = $1 AND vacancies > 0 ORDER BY made LIMIT $2)",
      {key, most});
}

std::vector<MatchRow> Directory::awake() {
  return read("SELECT record, attendance FROM matches WHERE owner IS NOT NULL ORDER BY owner");
}

std::vector<MatchRow> Directory::asleep(int most) {
  return read(
      "SELECT record, attendance FROM matches WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT $1",
      {most});
}

std::vector<MatchId> Directory::due(Moment by, int most) {
  return sql_.ids<MatchId>("SELECT id FROM matches WHERE wake_at <= $1 ORDER BY wake_at LIMIT $2",
                           {by.count(), most});
}

int Directory::count_asleep() {
  return static_cast<int>(sql_.number("SELECT count(*) FROM matches WHERE wake_at IS NOT NULL"));
}

int Directory::count_owned_by(const NodeId& node) {
  return static_cast<int>(
      sql_.number("SELECT count(*) FROM matches WHERE owner = $1", {node.text}));
}

void Directory::add(const stored::Match& match, const NodeId& owner, const Poster& poster) {
  sql_.write(R"(INSERT INTO matches (id, record, made, owner, sought, vacancies)
    VALUES ($1, $2, clock_us(), $3, nullif($4, ''), $5))",
             {match.id(), Sql::Blob{match.SerializeAsString()}, owner.text, poster.sought,
              poster.vacancies});
  index_seats(match);
}

void Directory::add_asleep(const stored::Match& match, Moment wake_at) {
  sql_.write("INSERT INTO matches (id, record, made, wake_at) VALUES ($1, $2, clock_us(), $3)",
             {match.id(), Sql::Blob{match.SerializeAsString()}, wake_at.count()});
  index_seats(match);
}

void Directory::save(const stored::Match& match) {
  const bool over = match.status() == wire::Table::OVER;
  sql_.write(R"(INSERT INTO matches (id, record, made, finished_at)
    VALUES ($1, $2, clock_us(), CASE WHEN $3 = 1 THEN clock_us() / 1000000 END) ON CONFLICT (id) DO
    UPDATE SET record = $2, finished_at = coalesce(matches.finished_at, excluded.finished_at))",
             {match.id(), Sql::Blob{match.SerializeAsString()}, over ? 1 : 0});
  index_seats(match);
  if (over) pack_all_entries(sql_, {match.id()});
}

void Directory::post(const MatchId& id, wire::Table::Status status, const Poster& poster) {
  const Sql::Argument rank = poster.listed ? Sql::Argument(std::int64_t{status}) : Sql::Null();
  sql_.write(R"(UPDATE matches SET listed = $2, sought = nullif($3, ''), vacancies = $4,
    attendance = $5, merit = $6 WHERE id = $1)",
             {id.text, rank, poster.sought, poster.vacancies,
              Sql::Blob{poster.attendance.SerializeAsString()}, poster.merit});
}

// It is only a hint, and not worth a wait for the table's own node.
void Directory::promise_a_seat(const MatchId& id) {
  if (sql_.run("SELECT id FROM matches WHERE id = $1 FOR UPDATE SKIP LOCKED", {id.text}).empty())
    return;
  sql_.write("UPDATE matches SET vacancies = vacancies - 1 WHERE id = $1", {id.text});
}

void Directory::erase(const MatchId& id) {
  for (const char* statement :
       {"DELETE FROM matches WHERE id = $1", "DELETE FROM seats WHERE match = $1",
        "DELETE FROM entries WHERE match = $1", "DELETE FROM packs WHERE match = $1",
        "DELETE FROM lines WHERE channel = 'match ' || $1"})
    sql_.write(statement, {id.text});
}

// It waits for no lock, so nodes that race for the same matches can't deadlock.
std::optional<Sleep> Directory::claim(const MatchId& id, const NodeId& node) {
  const std::vector<Row> free = sql_.rows(
      R"(SELECT wake_at, stopped_at FROM matches
    WHERE id = $1 AND owner IS NULL FOR UPDATE SKIP LOCKED)",
      {id.text});
  if (free.empty()) return std::nullopt;
  sql_.write("UPDATE matches SET owner = $2, wake_at = NULL, stopped_at = NULL WHERE id = $1",
             {id.text, node.text});
  const Row& row = free.front();
  return Sleep{row.has(0) ? Moment(row.number(0)) : no_deadline,
               row.has(1) ? std::optional(Moment(row.number(1))) : std::nullopt};
}

void Directory::release(const MatchId& id, const Sleep& sleep) {
  sql_.write(R"(UPDATE matches SET owner = NULL, listed = NULL, sought = NULL, attendance = NULL,
    wake_at = CASE WHEN finished_at IS NULL THEN $2 END, stopped_at = $3 WHERE id = $1)",
             {id.text, sleep.wake_at.count(),
              sleep.stopped_at ? Sql::Argument(sleep.stopped_at->count()) : Sql::Argument()});
}

void Directory::purge(int days, int most) {
  for (const MatchId& id : sql_.ids<MatchId>(R"(SELECT id FROM matches WHERE owner IS NULL AND
    finished_at < (SELECT clock_us() / 1000000 - 86400 * $1) LIMIT $2 FOR UPDATE SKIP LOCKED)",
                                             {days, most}))
    erase(id);
}

void Directory::index_seats(const stored::Match& match) {
  const bool over = match.status() == wire::Table::OVER;
  std::set<std::string> accounts;
  for (const stored::Seat& seat : match.seats()) accounts.insert(seat.account());
  if (!over) accounts.insert({match.creator(), match.challenged()});
  accounts.erase("");
  sql_.write("DELETE FROM seats WHERE match = $1", {match.id()});
  const bool shown = !match.terms().invite_only() && !match.abandoned();
  for (const std::string& account : accounts) {
    // `finished` is 0 until the end, and then puts an account's matches in order.
    sql_.write(R"(INSERT INTO seats
        SELECT $1, coalesce(finished_at + 1, 0), id, $3 FROM matches WHERE id = $2)",
               {account, match.id(), shown ? 1 : 0});
  }
}

std::vector<MatchRow> Directory::read(const char* query, Sql::Arguments arguments) {
  std::vector<MatchRow> found;
  for (const Row& row : sql_.rows(query, arguments)) {
    MatchRow match;
    if (row.cells.size() > 2 && !match.last_entry.ParseFromString(row.text(2)))
      match.last_entry.Clear();
    if (match.record.ParseFromString(row.text(0)) && match.attendance.ParseFromString(row.text(1)))
      found.push_back(std::move(match));
  }
  return found;
}

}  // namespace othismos
