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

// Format 1 kept an address's ban as a fact, and an account's in its record.
void gather_sanctions(Tables& tables) {
  wire::Sanction sanction;
  sanction.set_deed(wire::Moderate::BAN);
  for (const Row& fact : tables.facts.with_prefix("ban ")) {
    if (const auto network = Network::parse(fact.text(0))) {
      sanction.set_network(network->text());
      tables.sanctions.impose(sanction);
    }
    tables.facts.erase("ban " + fact.text(0));
  }
  sanction.clear_network();
  for (auto& account : tables.sql.messages<stored::Account>("SELECT record FROM accounts")) {
    if (!account.banned() && !account.muted()) continue;
    *sanction.mutable_person() = person_of(account);
    sanction.set_deed(wire::Moderate::BAN);
    if (account.banned()) tables.sanctions.impose(sanction);
    sanction.set_deed(wire::Moderate::MUTE);
    if (account.muted()) tables.sanctions.impose(sanction);
    account.clear_banned();
    account.clear_muted();
    tables.accounts.save(account);
  }
}

void add_club_tables(Database& database) {
  database.run_script(R"(
      CREATE TABLE sanctions (subject TEXT, deed INTEGER, made INTEGER NOT NULL,
                              until INTEGER NOT NULL, low BLOB, high BLOB, record BLOB NOT NULL,
                              PRIMARY KEY (subject, deed));
      CREATE INDEX sanctions_by_span ON sanctions (high, low);
      CREATE TABLE reports (id TEXT PRIMARY KEY, made INTEGER NOT NULL, reporter TEXT NOT NULL,
                            record BLOB NOT NULL);
      CREATE INDEX reports_by_age ON reports (made);
      CREATE INDEX reports_by_reporter ON reports (reporter);
      CREATE TABLE actions (made INTEGER, words TEXT, PRIMARY KEY (made, words)) WITHOUT ROWID;
      CREATE TABLE bonds (account TEXT, kind INTEGER, other TEXT,
                          PRIMARY KEY (account, kind, other)) WITHOUT ROWID;
      CREATE INDEX bonds_by_other ON bonds (other, kind);
      CREATE TABLE lines (channel TEXT, id INTEGER, account TEXT, record BLOB NOT NULL,
                          PRIMARY KEY (channel, id, account));
      CREATE INDEX lines_by_age ON lines (id);
      CREATE INDEX lines_by_account ON lines (account);
      CREATE TABLE careers (account TEXT, ladder TEXT, depth INTEGER NOT NULL, record BLOB NOT NULL,
                            PRIMARY KEY (account, ladder)) WITHOUT ROWID;
      CREATE INDEX careers_by_depth ON careers (ladder, depth, account);
      CREATE TABLE results (account TEXT, ladder TEXT, made INTEGER, match TEXT, points INTEGER,
                            PRIMARY KEY (account, ladder, made, match)) WITHOUT ROWID;
      CREATE TABLE searches (account TEXT PRIMARY KEY, pool TEXT NOT NULL, since INTEGER NOT NULL,
                             record BLOB NOT NULL);
      CREATE INDEX searches_by_pool ON searches (pool, since);
      CREATE TABLE tournaments (id TEXT PRIMARY KEY, made INTEGER NOT NULL, unfinished INTEGER,
                                starts_at INTEGER, creator TEXT NOT NULL, record BLOB NOT NULL);
      CREATE INDEX tournaments_by_age ON tournaments (unfinished, made);
      CREATE TABLE entrants (account TEXT, tournament TEXT,
                             PRIMARY KEY (account, tournament)) WITHOUT ROWID;
  )");
}

// Matches sleep and have owners, journals are packed, names are found by their looks, and there are
// ratings, friends and moderators.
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
    ALTER TABLE matches ADD COLUMN merit INTEGER;
    UPDATE matches SET made = rowid, wake_at = iif(finished_at IS NULL, 0, NULL);
    CREATE INDEX by_waking ON matches (wake_at) WHERE wake_at IS NOT NULL;
    CREATE INDEX by_owner ON matches (owner) WHERE owner IS NOT NULL;
    CREATE INDEX by_listing ON matches (listed, merit DESC, id) WHERE listed IS NOT NULL;
    CREATE INDEX by_seeking ON matches (sought, made) WHERE sought IS NOT NULL;
    CREATE TABLE packs (match TEXT, first INTEGER, entries BLOB NOT NULL,
                        PRIMARY KEY (match, first));
    DROP TABLE seats;
    CREATE TABLE seats (account TEXT, finished INTEGER, match TEXT, shown INTEGER,
                        PRIMARY KEY (account, finished, match)) WITHOUT ROWID;
    CREATE INDEX seats_by_match ON seats (match);
    ALTER TABLE tokens ADD COLUMN used INTEGER;
    UPDATE tokens SET used = rowid;
    CREATE INDEX tokens_by_account ON tokens (account, used);
    CREATE TABLE names (likeness TEXT, claimed INTEGER, account TEXT,
                        PRIMARY KEY (likeness, claimed, account)) WITHOUT ROWID;
    CREATE INDEX names_by_account ON names (account);
    DELETE FROM facts WHERE key LIKE 'login %';
    CREATE TABLE nodes (id TEXT PRIMARY KEY, address TEXT NOT NULL, shards INTEGER NOT NULL,
                        lease INTEGER NOT NULL, running INTEGER NOT NULL, report BLOB NOT NULL,
                        draining INTEGER DEFAULT 0, serial INTEGER DEFAULT 0, serial_before INTEGER);
    CREATE TABLE presences (node TEXT, session INTEGER, account TEXT NOT NULL, address TEXT NOT NULL,
                            record BLOB NOT NULL, bot INTEGER NOT NULL,
                              PRIMARY KEY (node, session)) WITHOUT ROWID;
    CREATE INDEX presences_by_account ON presences (account);
    CREATE INDEX presences_by_kind ON presences (bot, account);
    CREATE TABLE stays (node TEXT, session INTEGER, match TEXT,
                        PRIMARY KEY (node, session, match)) WITHOUT ROWID;
    CREATE TABLE edicts (serial INTEGER PRIMARY KEY, made INTEGER NOT NULL, record BLOB NOT NULL);
  )");
  add_club_tables(database);
  Tables tables(database);
  gather_sanctions(tables);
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
