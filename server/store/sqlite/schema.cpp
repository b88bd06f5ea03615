#include "server/store/sqlite/schema.h"

#include <array>

#include "server/store/tables/packs.h"
#include "server/store/tables/tables.h"

namespace othismos {
namespace {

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

// Matches sleep and have owners, journals are packed, and names are found by their looks.
void to_format_2(Database& database) {
  database.run_script(R"(
    ALTER TABLE matches ADD COLUMN made INTEGER;
    ALTER TABLE matches ADD COLUMN wake_at INTEGER;
    ALTER TABLE matches ADD COLUMN stopped_at INTEGER;
    ALTER TABLE matches ADD COLUMN owner TEXT;
    ALTER TABLE matches ADD COLUMN listed INTEGER;
    ALTER TABLE matches ADD COLUMN sought TEXT;
    ALTER TABLE matches ADD COLUMN vacancies INTEGER;
    ALTER TABLE matches ADD COLUMN attendance BLOB;
    UPDATE matches SET made = rowid, wake_at = iif(finished_at IS NULL, 0, NULL);
    CREATE INDEX by_waking ON matches (wake_at) WHERE wake_at IS NOT NULL;
    CREATE INDEX by_owner ON matches (owner) WHERE owner IS NOT NULL;
    CREATE INDEX by_listing ON matches (listed, id) WHERE listed IS NOT NULL;
    CREATE INDEX by_seeking ON matches (sought, made) WHERE sought IS NOT NULL;
    CREATE TABLE packs (match TEXT, first INTEGER, entries BLOB NOT NULL,
                        PRIMARY KEY (match, first));
    DROP TABLE seats;
    CREATE TABLE seats (account TEXT, finished INTEGER, match TEXT,
                        PRIMARY KEY (account, finished, match)) WITHOUT ROWID;
    CREATE INDEX seats_by_match ON seats (match);
    ALTER TABLE tokens ADD COLUMN used INTEGER;
    UPDATE tokens SET used = rowid;
    CREATE INDEX tokens_by_account ON tokens (account, used);
    CREATE TABLE names (likeness TEXT, claimed INTEGER, account TEXT,
                        PRIMARY KEY (likeness, claimed, account)) WITHOUT ROWID;
    CREATE INDEX names_by_account ON names (account);
    DELETE FROM facts WHERE key LIKE 'login %';
    CREATE TABLE bans (network TEXT PRIMARY KEY, low BLOB NOT NULL, high BLOB NOT NULL);
    CREATE INDEX bans_by_span ON bans (low, high);
    CREATE TABLE nodes (id TEXT PRIMARY KEY, address TEXT NOT NULL, shards INTEGER NOT NULL,
                        lease INTEGER NOT NULL, running INTEGER NOT NULL, report BLOB NOT NULL,
                        draining INTEGER DEFAULT 0, serial INTEGER DEFAULT 0, serial_before INTEGER);
    CREATE TABLE presences (node TEXT, session INTEGER, account TEXT NOT NULL, address TEXT NOT NULL,
                            record BLOB NOT NULL, PRIMARY KEY (node, session)) WITHOUT ROWID;
    CREATE INDEX presences_by_account ON presences (account);
    CREATE TABLE stays (node TEXT, session INTEGER, match TEXT,
                        PRIMARY KEY (node, session, match)) WITHOUT ROWID;
    CREATE TABLE edicts (serial INTEGER PRIMARY KEY, made INTEGER NOT NULL, record BLOB NOT NULL);
  )");
  Tables tables(database);
  for (const std::string& key : database.run("SELECT key FROM facts WHERE key LIKE 'ban %'")) {
    if (const auto network = Network::parse(key.substr(key.find(' ') + 1)))
      tables.bans.add(*network);
    tables.facts.erase(key);
  }
  for (const MatchId& id : database.ids<MatchId>("SELECT id FROM matches")) {
    stored::Match match;
    // A damaged record stays as it is. The log tells of it when it is wanted.
    if (!match.ParseFromString(
            database.run("SELECT record FROM matches WHERE id = $1", {id.text}).at(0)))
      continue;
    tables.matches.index_seats(match);
    if (match.status() == wire::Table::OVER) {
      pack_all_entries(database, id);
    } else {
      pack_older_entries(database, id);
    }
  }
}

}  // namespace

void bring_up_to_date(Database& database, int format) {
  constexpr std::array<void (*)(Database&), database_format> steps{to_format_1, to_format_2};
  database.transact("BEGIN", [&] {
    for (; format < database_format; ++format) steps.at(format)(database);
    database.run_script("PRAGMA user_version = " + std::to_string(database_format));
  });
}

}  // namespace othismos
