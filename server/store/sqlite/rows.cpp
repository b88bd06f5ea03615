#include "server/store/sqlite/rows.h"

#include "server/store/name_index.h"
#include "server/store/sqlite/packs.h"

namespace othismos {
namespace {

using Blob = Database::Blob;

void put(Database& database, const stored::Account& account) {
  database.run("REPLACE INTO accounts VALUES (?, ?)",
               {account.id(), Blob{account.SerializeAsString()}});
  index_names(database, account);
}

void put(Database& database, const TokenWrite& token) {
  database.run("REPLACE INTO tokens VALUES (?, ?)", {Blob{token.hash}, token.account.text});
  database.run(R"(DELETE FROM tokens WHERE rowid IN
    (SELECT rowid FROM tokens WHERE account = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?))",
               {token.account.text, most_tokens});
}

void put(Database& database, const Revocation& revocation) {
  database.run("DELETE FROM tokens WHERE account = ? AND hash != ?",
               {revocation.account.text, Blob{revocation.spared}});
}

void put(Database& database, const AccountErasure& erasure) {
  for (const char* sql :
       {"DELETE FROM accounts WHERE id = ?", "DELETE FROM tokens WHERE account = ?",
        "DELETE FROM names WHERE account = ?", "DELETE FROM seats WHERE account = ?"})
    database.run(sql, {erasure.account.text});
}

void put(Database& database, const FactWrite& fact) {
  if (fact.value) {
    database.run("REPLACE INTO facts VALUES (?, ?)", {fact.key, Blob{*fact.value}});
  } else {
    database.run("DELETE FROM facts WHERE key = ?", {fact.key});
  }
}

void put(Database& database, const ContentWrite& content) {
  database.run("INSERT OR IGNORE INTO contents VALUES (?, ?)",
               {Blob{content.digest}, Blob{content.bundle.SerializeAsString()}});
}

void put(Database& database, const stored::Match& match) {
  const bool over = match.status() == wire::Table::OVER;
  database.run(R"(INSERT INTO matches (id, finished_at, record)
    VALUES (?1, iif(?2, unixepoch(), NULL), ?3) ON CONFLICT DO
    UPDATE SET record = ?3, finished_at = coalesce(finished_at, excluded.finished_at))",
               {match.id(), over ? 1 : 0, Blob{match.SerializeAsString()}});
  index_seats(database, match);
  if (over) pack_all_entries(database, {match.id()});
}

void put(Database& database, const EntryWrite& write) {
  database.run("INSERT INTO entries VALUES (?, ?, ?, ?)",
               {write.match.text, write.sequence, write.whole ? 1 : 0, Blob{write.bytes}});
  if (write.whole && pack_older_entries(database, write.match))
    drop_oldest_packs(database, write.match);
}

void put(Database& database, const Sleep& sleep) {
  database.run("UPDATE matches SET wake_at = ? WHERE id = ?",
               {sleep.wake_at.count(), sleep.match.text});
}

void put(Database& database, const Waking& waking) {
  database.run("UPDATE matches SET wake_at = NULL WHERE id = ?", {waking.match.text});
}

void put(Database& database, const MatchErasure& erasure) {
  for (const char* sql :
       {"DELETE FROM matches WHERE id = ?", "DELETE FROM seats WHERE match = ?",
        "DELETE FROM entries WHERE match = ?", "DELETE FROM packs WHERE match = ?"})
    database.run(sql, {erasure.match.text});
}

void put(Database& database, const Shrinking&) {
  // 10 MiB at most, since players' commits wait meanwhile.
  database.run_script("PRAGMA incremental_vacuum(2560)");
}

}  // namespace

void write_rows(Database& database, const Write& write) {
  std::visit([&](const auto& one) { put(database, one); }, write);
}

void index_names(Database& database, const stored::Account& account) {
  database.run("DELETE FROM names WHERE account = ?", {account.id()});
  for (const auto& [likeness, claimed] : name_index_of(account))
    database.run("INSERT INTO names VALUES (?, ?, ?)", {likeness, claimed ? 1 : 0, account.id()});
}

void index_seats(Database& database, const stored::Match& match) {
  database.run("DELETE FROM seats WHERE match = ?", {match.id()});
  for (const stored::Seat& seat : match.seats()) {
    if (seat.account().empty()) continue;
    database.run("INSERT OR IGNORE INTO seats VALUES (?, ?, ?)",
                 {seat.account(), match.status() == wire::Table::OVER ? 1 : 0, match.id()});
  }
}

}  // namespace othismos
