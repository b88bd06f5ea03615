#include "server/store/sqlite/schema.h"

#include <array>

#include "server/names/names.h"
#include "server/store/sqlite/packs.h"
#include "server/store/sqlite/rows.h"

namespace othismos {
namespace {

// A damaged record is passed over, and stays as it is. The log tells of it when it is wanted.
template <typename Message>
void for_each_record(Database& database, const char* ids, const char* by_id,
                     const std::function<void(const Message&)>& take) {
  for (const std::string& id : database.run(ids)) {
    Message record;
    if (record.ParseFromString(database.run(by_id, {id}).at(0))) take(record);
  }
}

void to_format_1(Database& database) {
  database.run_script(R"(
    CREATE TABLE accounts (id TEXT PRIMARY KEY, record BLOB NOT NULL);
    CREATE TABLE tokens (hash BLOB PRIMARY KEY, account TEXT NOT NULL);
    CREATE TABLE contents (digest BLOB PRIMARY KEY, bundle BLOB NOT NULL);
    CREATE TABLE matches (id TEXT PRIMARY KEY, finished_at INTEGER, record BLOB NOT NULL);
    CREATE INDEX by_end ON matches (finished_at);
    CREATE TABLE seats (account TEXT, match TEXT, PRIMARY KEY (account, match)) WITHOUT ROWID;
    CREATE TABLE facts (key TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE entries (match TEXT, sequence INTEGER, whole INTEGER NOT NULL,
                          entry BLOB NOT NULL, PRIMARY KEY (match, sequence));
  )");
}

// Matches sleep, journals are packed, and names are found by their looks.
void to_format_2(Database& database) {
  database.run_script(R"(
    ALTER TABLE matches ADD COLUMN wake_at INTEGER;
    CREATE INDEX by_waking ON matches (wake_at) WHERE wake_at IS NOT NULL;
    CREATE TABLE packs (match TEXT, first INTEGER, entries BLOB NOT NULL,
                        PRIMARY KEY (match, first));
    DROP TABLE seats;
    CREATE TABLE seats (account TEXT, finished INTEGER, match TEXT,
                        PRIMARY KEY (account, finished, match)) WITHOUT ROWID;
    CREATE INDEX seats_by_match ON seats (match);
    CREATE INDEX tokens_by_account ON tokens (account);
    CREATE TABLE names (likeness TEXT, claimed INTEGER, account TEXT,
                        PRIMARY KEY (likeness, claimed, account)) WITHOUT ROWID;
    CREATE INDEX names_by_account ON names (account);
    DELETE FROM facts WHERE key LIKE 'login %';
  )");
  for_each_record<stored::Match>(database, "SELECT id FROM matches",
                                 "SELECT record FROM matches WHERE id = ?",
                                 [&](const stored::Match& match) {
                                   index_seats(database, match);
                                   if (match.status() == wire::Table::OVER) {
                                     pack_all_entries(database, {match.id()});
                                   } else {
                                     pack_older_entries(database, {match.id()});
                                   }
                                 });
}

}  // namespace

void bring_up_to_date(Database& database, int format) {
  constexpr std::array<void (*)(Database&), database_format> steps{to_format_1, to_format_2};
  database.transact("BEGIN", [&] {
    for (; format < database_format; ++format) steps.at(format)(database);
    database.run_script("PRAGMA user_version = " + std::to_string(database_format));
  });
}

void refresh_name_index(Database& database) {
  const FactWrite version{"likenesses", likeness_version()};
  if (database.run("SELECT value FROM facts WHERE key = ?", {version.key}) ==
      std::vector{*version.value})
    return;
  database.transact("BEGIN IMMEDIATE", [&] {
    for_each_record<stored::Account>(
        database, "SELECT id FROM accounts", "SELECT record FROM accounts WHERE id = ?",
        [&](const stored::Account& account) { index_names(database, account); });
    write_rows(database, version);
  });
}

}  // namespace othismos
