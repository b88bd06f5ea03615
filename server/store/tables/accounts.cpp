#include "server/store/tables/accounts.h"

#include <map>

#include "server/names/names.h"
#include "server/store/tables/facts.h"

namespace othismos {

wire::Person person_of(const stored::Account& account) {
  wire::Person person;
  person.set_account(account.id());
  person.set_name(marked_name(account.name(), account.unproved()));
  person.set_bot(account.bot());
  return person;
}

std::optional<stored::Account> AccountTable::find(const AccountId& id) {
  return read("SELECT record FROM accounts WHERE id = $1", id);
}

std::optional<stored::Account> AccountTable::lock(const AccountId& id) {
  return read("SELECT record FROM accounts WHERE id = $1 FOR UPDATE", id);
}

void AccountTable::save(const stored::Account& account) {
  sql_.write("INSERT INTO accounts VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET record = $2",
             {account.id(), Sql::Blob{account.SerializeAsString()}});
  index_names(account);
}

void AccountTable::erase(const AccountId& id) {
  for (const char* statement :
       {"DELETE FROM accounts WHERE id = $1", "DELETE FROM tokens WHERE account = $1",
        "DELETE FROM names WHERE account = $1", "DELETE FROM seats WHERE account = $1",
        "DELETE FROM careers WHERE account = $1", "DELETE FROM results WHERE account = $1",
        "DELETE FROM bonds WHERE account = $1 OR other = $1",
        "DELETE FROM lines WHERE account = $1", "DELETE FROM entrants WHERE account = $1",
        "DELETE FROM reports WHERE reporter = $1", "DELETE FROM sanctions WHERE subject = $1"})
    sql_.write(statement, {id.text});
}

std::optional<AccountId> AccountTable::owner_of(const std::string& token_hash) {
  const auto found =
      sql_.ids<AccountId>("SELECT account FROM tokens WHERE hash = $1", {Sql::Blob{token_hash}});
  return found.empty() ? std::nullopt : std::optional(found.front());
}

void AccountTable::keep_token(const AccountId& id, const std::string& hash) {
  sql_.write(R"(INSERT INTO tokens VALUES
    ($1, $2, (SELECT coalesce(max(used), 0) + 1 FROM tokens WHERE account = $2))
    ON CONFLICT (hash) DO UPDATE SET used = excluded.used)",
             {Sql::Blob{hash}, id.text});
  sql_.write(R"(DELETE FROM tokens WHERE account = $1 AND used <=
    (SELECT used FROM tokens WHERE account = $1 ORDER BY used DESC LIMIT 1 OFFSET $2))",
             {id.text, most_tokens});
}

void AccountTable::revoke_tokens(const AccountId& id, const std::string& spared_hash) {
  sql_.write("DELETE FROM tokens WHERE account = $1 AND hash <> $2",
             {id.text, Sql::Blob{spared_hash}});
}

std::vector<AccountId> AccountTable::claimants(const std::string& likeness) {
  return sql_.ids<AccountId>("SELECT account FROM names WHERE likeness = $1 AND claimed = 1",
                             {likeness});
}

std::vector<AccountId> AccountTable::bearers(const std::string& likeness, int most) {
  return sql_.ids<AccountId>(
      "SELECT account FROM names WHERE likeness = $1 ORDER BY claimed DESC LIMIT $2",
      {likeness, most});
}

void AccountTable::refresh_names() {
  Facts facts(sql_);
  if (facts.get("likenesses") == likeness_version()) return;
  for (const std::string& id : sql_.run("SELECT id FROM accounts")) {
    // A damaged record stays as it is. The log tells of it when it is wanted.
    for (const std::string& bytes :
         sql_.run("SELECT record FROM accounts WHERE id = $1 FOR UPDATE", {id})) {
      stored::Account account;
      if (account.ParseFromString(bytes)) index_names(account);
    }
  }
  facts.set("likenesses", likeness_version());
}

std::optional<stored::Account> AccountTable::read(const char* query, const AccountId& id) {
  const std::vector<std::string> found = sql_.run(query, {id.text});
  if (found.empty()) return std::nullopt;
  stored::Account account;
  if (account.ParseFromString(found.front())) return account;
  throw std::runtime_error("account " + id.text + " can't be read: its record is damaged");
}

void AccountTable::index_names(const stored::Account& account) {
  std::map<std::string, bool> claimed;
  const auto add = [&](const std::string& name, bool is_login) {
    if (name.empty()) return;
    for (const std::string& likeness : likenesses_of(name)) claimed[likeness] = is_login;
  };
  for (const std::string& former : account.former_names()) add(former, false);
  add(account.name(), false);
  add(account.login(), true);
  sql_.write("DELETE FROM names WHERE account = $1", {account.id()});
  for (const auto& [likeness, is_login] : claimed)
    sql_.write("INSERT INTO names VALUES ($1, $2, $3)", {likeness, is_login ? 1 : 0, account.id()});
}

}  // namespace othismos
