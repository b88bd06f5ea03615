#include "server/store/tables/searches.h"

namespace othismos {

void Searches::save(const std::string& pool, const stored::Search& search) {
  sql_.write(
      R"(INSERT INTO searches VALUES ($1, $2, $3, $4)
      ON CONFLICT (account) DO UPDATE SET pool = $2, since = $3, record = $4)",
      {search.person().account(), pool, search.since(), Sql::Blob{search.SerializeAsString()}});
}

void Searches::erase(const AccountId& account) {
  sql_.write("DELETE FROM searches WHERE account = $1", {account.text});
}

std::optional<stored::Search> Searches::of(const AccountId& account) {
  return sql_.message<stored::Search>("SELECT record FROM searches WHERE account = $1",
                                      {account.text});
}

int Searches::count_like(const AccountId& account) {
  return static_cast<int>(sql_.number(R"(SELECT count(*) FROM searches
      WHERE account <> $1 AND pool = (SELECT pool FROM searches WHERE account = $1))",
                                      {account.text}));
}

std::vector<std::string> Searches::busy_pools() {
  return sql_.run("SELECT pool FROM searches GROUP BY pool HAVING count(*) > 1 ORDER BY pool");
}

// One that is being stopped on another node is left alone.
std::vector<stored::Search> Searches::in_pool(const std::string& pool, int most, bool newest) {
  const std::string query =
      std::string("SELECT record FROM searches WHERE pool = $1 ORDER BY since ") +
      (newest ? "DESC" : "ASC") + " LIMIT $2 FOR UPDATE SKIP LOCKED";
  auto found = sql_.messages<stored::Search>(query.c_str(), {pool, most});
  std::ranges::stable_sort(found, {}, &stored::Search::since);
  return found;
}

void Searches::drop_those_who_left() {
  sql_.write(R"(DELETE FROM searches
      WHERE NOT EXISTS (SELECT node FROM presences WHERE presences.account = searches.account))");
}

}  // namespace othismos
