#include "server/store/store.h"

#include <catch2/catch.hpp>

#include "server/content/bundle.h"
#include "server/store/database.h"
#include "server/store/party_codec.h"
#include "tests/harness/files.h"

namespace othismos {
namespace {

EntryWrite entry_of(int sequence, bool whole) {
  stored::Entry entry;
  entry.set_sequence(sequence);
  entry.set_whole(whole);
  return {"match", entry};
}

stored::Match match_named(const std::string& id, wire::Table::Status status) {
  stored::Match match;
  match.set_id(id);
  match.set_status(status);
  return match;
}

TEST_CASE("Every store keeps accounts and their tokens") {
  const ScratchFolder folder;
  const auto store = GENERATE(true, false) ? open_sqlite_store(folder.path()) : open_memory_store();
  stored::Account account;
  account.set_id("'); DROP TABLE accounts; --");
  const std::string hash("\0\xFF", 2);
  store->commit({account, TokenWrite{hash, account.id()}});
  CHECK(store->owner_of(hash) == account.id());
  CHECK(store->account(account.id()));
  CHECK_FALSE(store->owner_of(std::string(1, '\0')));

  store->commit({FactWrite{"ban", "yes"}, Revocation{account.id()}});
  CHECK(store->fact("ban") == "yes");
  CHECK_FALSE(store->owner_of(hash));
  CHECK(store->account(account.id()));
  store->commit({FactWrite{"ban"}, Revocation{account.id(), true}});
  CHECK_FALSE(store->fact("ban"));
  CHECK_FALSE(store->account(account.id()));
}

TEST_CASE("A reopened store has the unfinished matches, from their last whole entry on") {
  const ScratchFolder folder;
  open_sqlite_store(folder.path())
      ->commit({match_named("match", wire::Table::PLAYING), match_named("old", wire::Table::OVER),
                entry_of(1, true), entry_of(2, false), entry_of(3, true), entry_of(4, false)});
  const auto store = open_sqlite_store(folder.path());
  REQUIRE(store->unfinished_matches().size() == 1);
  CHECK(store->unfinished_matches()[0].id() == "match");
  CHECK(store->entries("match", 2).size() == 4);
  const auto entries = store->entries("match", latest_entry);
  REQUIRE(entries.size() == 2);
  CHECK(entries[0].sequence() == 3);
  CHECK(entries[1].sequence() == 4);
}

TEST_CASE("A commit that fails leaves nothing behind") {
  const ScratchFolder folder;
  const auto store = open_sqlite_store(folder.path());
  CHECK_THROWS(store->commit(
      {match_named("match", wire::Table::PLAYING), entry_of(1, true), entry_of(1, true)}));
  CHECK_FALSE(store->match("match"));
  CHECK(store->entries("match", latest_entry).empty());
}

TEST_CASE("A stored hero of no class, or with a score that no dice give, is refused") {
  const Content& content = shipped_edition()->content;
  stored::Hero hero = encode(content.heroes.begin()->second.hero);
  REQUIRE_NOTHROW(decode(content, hero));
  SECTION("class") { hero.set_hero_class(static_cast<wire::HeroClass>(4)); }
  SECTION("score") { hero.set_scores(0, GENERATE(2, 19)); }
  CHECK_THROWS_WITH(decode(content, hero), Catch::Contains("damaged"));
}

TEST_CASE("A folder in use, or from a newer version, is refused") {
  const ScratchFolder folder;
  auto store = open_sqlite_store(folder.path());
  CHECK_THROWS_WITH(open_sqlite_store(folder.path()), Catch::Contains("another server"));
  store.reset();
  Database(folder.path() / "othismos.db").run_script("PRAGMA user_version = 999");
  const std::string before = read_file(folder.path() / "othismos.db");
  CHECK_THROWS_WITH(open_sqlite_store(folder.path()), Catch::Contains("format 999"));
  CHECK(read_file(folder.path() / "othismos.db") == before);
}

}  // namespace
}  // namespace othismos
