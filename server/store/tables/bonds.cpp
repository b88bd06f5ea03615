#include "server/store/tables/bonds.h"

#include "server/store/tables/accounts.h"

namespace othismos {

void Bonds::add(const AccountId& from, Regard regard, const AccountId& to) {
  sql_.write("INSERT INTO bonds VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
             {from.text, static_cast<int>(regard), to.text});
}

void Bonds::remove(const AccountId& from, Regard regard, const AccountId& to) {
  sql_.write("DELETE FROM bonds WHERE account = $1 AND kind = $2 AND other = $3",
             {from.text, static_cast<int>(regard), to.text});
}

bool Bonds::holds(const AccountId& from, Regard regard, const AccountId& to) {
  return sql_.number("SELECT kind FROM bonds WHERE account = $1 AND kind = $2 AND other = $3",
                     {from.text, static_cast<int>(regard), to.text}) != 0;
}

std::vector<AccountId> Bonds::from(const AccountId& account, Regard regard) {
  return sql_.ids<AccountId>("SELECT other FROM bonds WHERE account = $1 AND kind = $2",
                             {account.text, static_cast<int>(regard)});
}

std::vector<AccountId> Bonds::to(const AccountId& account, Regard regard) {
  return sql_.ids<AccountId>("SELECT account FROM bonds WHERE other = $1 AND kind = $2",
                             {account.text, static_cast<int>(regard)});
}

std::vector<wire::Person> Bonds::people_from(const AccountId& account, Regard regard, int most) {
  return people(R"(SELECT record, (SELECT count(*) FROM presences WHERE presences.account = id)
      FROM bonds JOIN accounts ON id = other WHERE bonds.account = $1 AND kind = $2 LIMIT $3)",
                {account.text, static_cast<int>(regard), most});
}

std::vector<wire::Person> Bonds::friends_of(const AccountId& account) {
  return people(R"(SELECT record, (SELECT count(*) FROM presences WHERE presences.account = id)
      FROM bonds JOIN accounts ON id = other WHERE bonds.account = $1 AND kind = $2 AND
      EXISTS (SELECT kind FROM bonds WHERE account = id AND kind = $2 AND other = $1))",
                {account.text, static_cast<int>(Regard::friendship)});
}

std::vector<wire::Person> Bonds::askers_of(const AccountId& account, int most) {
  return people(R"(SELECT record, (SELECT count(*) FROM presences WHERE presences.account = id)
      FROM bonds JOIN accounts ON id = bonds.account WHERE other = $1 AND kind = $2 AND
      id NOT IN (SELECT other FROM bonds WHERE account = $1 AND kind = $2) LIMIT $3)",
                {account.text, static_cast<int>(Regard::friendship), most});
}

std::vector<wire::Person> Bonds::people(const char* query, Sql::Arguments arguments) {
  std::vector<wire::Person> found;
  for (const Row& row : sql_.rows(query, arguments)) {
    stored::Account account;
    if (account.ParseFromString(row.text(0)))
      found.emplace_back(person_of(account)).set_online(row.number(1) > 0);
  }
  return found;
}

}  // namespace othismos
