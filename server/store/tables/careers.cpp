#include "server/store/tables/careers.h"

#include "server/store/tables/accounts.h"

namespace othismos {

std::optional<stored::Career> Careers::find(const LadderId& ladder, const AccountId& account) {
  return sql_.message<stored::Career>(
      "SELECT record FROM careers WHERE account = $1 AND ladder = $2",
      {account.text, ladder.key()});
}

// Its depth is its standing turned over, so that a ladder and its ties run the same way in an
// index.
void Careers::save(const LadderId& ladder, const AccountId& account, const stored::Career& career,
                   std::int64_t standing) {
  sql_.write(R"(INSERT INTO careers VALUES ($1, $2, $3, $4)
      ON CONFLICT (account, ladder) DO UPDATE SET depth = $3, record = $4)",
             {account.text, ladder.key(), -standing, Sql::Blob{career.SerializeAsString()}});
}

void Careers::add_result(const LadderId& ladder, const AccountId& account, const MatchId& match,
                         int points) {
  sql_.write("INSERT INTO results VALUES ($1, $2, clock_us(), $3, $4)",
             {account.text, ladder.key(), match.text, points});
}

void Careers::erase(const AccountId& account) {
  sql_.write("DELETE FROM careers WHERE account = $1", {account.text});
  sql_.write("DELETE FROM results WHERE account = $1", {account.text});
}

std::vector<Careers::Result> Careers::results(const LadderId& ladder, const AccountId& account,
                                              int most) {
  std::vector<Result> found;
  for (const Row& row : sql_.rows(R"(SELECT match, made / 1000000, points FROM results
      WHERE account = $1 AND ladder = $2 ORDER BY made DESC LIMIT $3)",
                                  {account.text, ladder.key(), most})) {
    Result& result = found.emplace_back();
    result.set_ladder(ladder.key());
    result.set_match(row.text(0));
    result.set_at(row.number(1));
    result.set_points(static_cast<int>(row.number(2)));
  }
  return found;
}

// The rows that are skipped are read from the index alone.
std::vector<std::pair<wire::Person, stored::Career>> Careers::page(const LadderId& ladder,
                                                                   int skipped, int most) {
  std::vector<std::pair<wire::Person, stored::Career>> found;
  for (const Row& row : sql_.rows(R"(SELECT (SELECT record FROM accounts WHERE id = page.account),
      (SELECT record FROM careers WHERE account = page.account AND ladder = $1)
      FROM (SELECT depth, account FROM careers WHERE ladder = $1
            ORDER BY depth, account LIMIT $2 OFFSET $3) AS page ORDER BY depth, account)",
                                  {ladder.key(), most, skipped})) {
    stored::Account account;
    // One that is damaged keeps its place, with no name.
    if (!account.ParseFromString(row.text(0))) account.Clear();
    found.emplace_back(person_of(account), parse_stored<stored::Career>(row.text(1)));
  }
  return found;
}

int Careers::place_of(const LadderId& ladder, const AccountId& account, std::int64_t standing) {
  const std::int64_t above = sql_.number(R"(SELECT count(*) FROM (SELECT depth FROM careers
      WHERE ladder = $1 AND (depth, account) < ($2, $3) ORDER BY depth, account LIMIT $4) AS up)",
                                         {ladder.key(), -standing, account.text, lowest_place});
  return above < lowest_place ? static_cast<int>(above) + 1 : 0;
}

}  // namespace othismos
