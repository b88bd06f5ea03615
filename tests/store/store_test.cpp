#include "server/store/store.h"

#include <catch2/catch.hpp>
#include <future>
#include <numeric>

#include "server/content/bundle.h"
#include "server/store/party_codec.h"
#include "server/store/sqlite/data_folder.h"
#include "server/store/sqlite/database.h"
#include "server/store/sqlite/packs.h"
#include "shared/seal.h"
#include "shared/text.h"
#include "tests/harness/files.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

// Random bytes do not compress.
EntryWrite entry_of(int sequence, bool whole, int random_size = 0) {
  stored::Entry entry;
  entry.mutable_command()->set_match(to_hex(random_bytes(random_size)));
  entry.set_sequence(sequence);
  entry.set_whole(whole);
  return {{"match"}, entry};
}

stored::Match match_named(const std::string& id, wire::Table::Status status) {
  stored::Match match;
  match.set_id(id);
  match.set_status(status);
  return match;
}

void write_steps(Store& store, int steps, int random_size) {
  std::vector<Write> writes{match_named("match", wire::Table::PLAYING)};
  for (int step = 1; step <= steps; ++step)
    writes.emplace_back(entry_of(step, step % 100 == 1, random_size));
  store.commit(writes);
}

std::vector<std::uint64_t> sequences_kept(Store& store) {
  std::vector<std::uint64_t> kept;
  store.read_through({"match"}, [&](const stored::Entry& one) { kept.push_back(one.sequence()); });
  return kept;
}

TEST_CASE("Every store keeps accounts and their tokens") {
  const ScratchFolder folder;
  const auto store = GENERATE(true, false) ? open_sqlite_store(folder.path()) : open_memory_store();
  stored::Account account;
  account.set_id("'); DROP TABLE accounts; --");
  const AccountId id{account.id()};
  const std::string hash("\0\xFF", 2);
  store->commit({account, TokenWrite{hash, id}});
  CHECK(store->owner_of(hash) == id);
  CHECK(store->account(id));
  CHECK_FALSE(store->owner_of(std::string(1, '\0')));

  store->commit({FactWrite{"ban", "yes"}, Revocation{id}});
  CHECK(store->fact("ban") == "yes");
  CHECK_FALSE(store->owner_of(hash));
  CHECK(store->account(id));
  store->commit({FactWrite{"ban"}, AccountErasure{id}});
  CHECK_FALSE(store->fact("ban"));
  CHECK_FALSE(store->account(id));
}

TEST_CASE("An account keeps its latest tokens, and one can be spared") {
  const ScratchFolder folder;
  const auto store = GENERATE(true, false) ? open_sqlite_store(folder.path()) : open_memory_store();
  std::vector<Write> writes;
  for (int token = 0; token <= most_tokens; ++token)
    writes.emplace_back(TokenWrite{std::to_string(token), {"ann"}});
  // The oldest is used again before the last is issued.
  writes.insert(writes.end() - 1, TokenWrite{"0", {"ann"}});
  store->commit(writes);
  CHECK(store->owner_of("0"));
  CHECK_FALSE(store->owner_of("1"));
  store->commit({Revocation{{"ann"}, "2"}});
  CHECK_FALSE(store->owner_of("0"));
  CHECK(store->owner_of("2"));
}

TEST_CASE("A reopened store has the unfinished matches, from their last whole entry on") {
  const ScratchFolder folder;
  open_sqlite_store(folder.path())
      ->commit({match_named("match", wire::Table::PLAYING), match_named("old", wire::Table::OVER),
                entry_of(1, true), entry_of(2, false), entry_of(3, true), entry_of(4, false)});
  const auto store = open_sqlite_store(folder.path());
  CHECK(store->due(Moment{}, 10) == std::vector<MatchId>{{"match"}});
  CHECK(store->entries({"match"}, 2).size() == 4);
  const auto entries = store->entries({"match"}, latest_entry);
  REQUIRE(entries.size() == 2);
  CHECK(entries[0].sequence() == 3);
  CHECK(entries[1].sequence() == 4);
}

TEST_CASE("A commit that fails leaves nothing behind") {
  const ScratchFolder folder;
  const auto store = open_sqlite_store(folder.path());
  CHECK_THROWS(store->commit(
      {match_named("match", wire::Table::PLAYING), entry_of(1, true), entry_of(1, true)}));
  CHECK_FALSE(store->match({"match"}));
  CHECK(store->entries({"match"}, latest_entry).empty());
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

TEST_CASE("A long journal reads the same, loose or packed") {
  const ScratchFolder folder;
  const auto store = open_sqlite_store(folder.path());
  write_steps(*store, 2350, 0);
  if (GENERATE(false, true)) store->commit({match_named("match", wire::Table::OVER)});
  CHECK(Database(folder.path() / "othismos.db").number("SELECT count(*) FROM entries") <= 350);
  std::vector<std::uint64_t> all(2350);
  std::iota(all.begin(), all.end(), 1);
  CHECK(sequences_kept(*store) == all);
  for (const int sequence : {1, 1000, 1001, 2000, 2299, 2350}) {
    const auto entries = store->entries({"match"}, sequence);
    const int last_whole = (sequence - 1) / 100 * 100 + 1;
    CHECK(count(entries) == 2350 - last_whole + 1);
  }
}

TEST_CASE("A match past its bound loses its oldest steps, and keeps those that it needs") {
  const ScratchFolder folder;
  const auto store = open_sqlite_store(folder.path());
  constexpr std::int64_t in_a_pack = 1'000'000;
  write_steps(*store, 12'050, 1000);
  CHECK(Database(folder.path() / "othismos.db").number("SELECT sum(length(entries)) FROM packs") <
        most_packed_bytes + 2 * in_a_pack);
  CHECK(sequences_kept(*store).front() > 1);
  CHECK(store->entries({"match"}, latest_entry).size() == 50);
}

TEST_CASE("The space of an erased match goes back to the system") {
  const ScratchFolder folder;
  auto store = open_sqlite_store(folder.path());
  const auto size_when_new = file_size(folder.path() / "othismos.db");
  write_steps(*store, 900, 3000);
  store->commit({MatchErasure{{"match"}}});
  REQUIRE(file_size(folder.path() / "othismos.db") > std::uintmax_t{900} * 6000);
  store->commit({Shrinking{}});
  CHECK(file_size(folder.path() / "othismos.db") <= size_when_new);
}

TEST_CASE("A commit waits out another program's lock") {
  const ScratchFolder folder;
  const auto store = open_sqlite_store(folder.path());
  Database outsider(folder.path() / "othismos.db");
  outsider.run("BEGIN EXCLUSIVE");
  auto commit = std::async(std::launch::async, [&] { store->commit({FactWrite{"key", "value"}}); });
  // Longer than one try takes to give up.
  CHECK(commit.wait_for(std::chrono::seconds(3)) == std::future_status::timeout);
  outsider.run("COMMIT");
  commit.get();
  CHECK(store->fact("key") == "value");
}

TEST_CASE("A used folder whose database is missing or empty is refused, and left as it is") {
  const ScratchFolder folder;
  open_sqlite_store(folder.path());
  const fs::path file = folder.path() / "othismos.db";
  const bool missing = GENERATE(true, false);
  missing ? static_cast<void>(remove(file)) : resize_file(file, 0);
  CHECK_THROWS_WITH(open_sqlite_store(folder.path()),
                    Catch::Contains(missing ? "is missing" : "is empty"));
  CHECK((missing ? !exists(file) : fs::is_empty(file)));
}

TEST_CASE("The database is private, in a folder that is not") {
  const ScratchFolder folder;
  permissions(folder.path(), fs::perms::all);
  const bool released = GENERATE(false, true);
  if (released) copy(source_folder / "tests/released/format-1/data", folder.path());
  const auto store = open_sqlite_store(folder.path());
  store->commit({FactWrite{"key", "value"}});
  for (const auto& file : fs::directory_iterator(folder.path())) {
    INFO(file.path());
    CHECK((file.status().permissions() & (fs::perms::group_all | fs::perms::others_all)) ==
          fs::perms::none);
  }
}

TEST_CASE("A database of format 1 is kept beside the one that it is migrated to") {
  const ScratchFolder folder;
  copy(source_folder / "tests/released/format-1/data", folder.path());
  const auto store = open_sqlite_store(folder.path());
  Database kept(folder.path() / "othismos-format-1.db");
  CHECK(kept.number("PRAGMA user_version") == 1);
  CHECK(Database(folder.path() / "othismos.db").number("PRAGMA auto_vacuum") == 2);
  const auto matches = kept.run("SELECT id FROM matches");
  REQUIRE(matches.size() >= 5);
  for (const std::string& match : matches) {
    std::vector<std::string> entries;
    store->read_through({match},
                        [&](auto& entry) { entries.push_back(entry.SerializeAsString()); });
    CHECK(count(entries) == kept.number("SELECT count(*) FROM entries WHERE match = ?", {match}));
  }
}

TEST_CASE("A backup that fails leaves nothing behind") {
  const ScratchFolder folder;
  const auto store = open_sqlite_store(folder.path() / "data");
  const fs::path shelf = folder.path() / "backup";
  SECTION("for want of room") {
    CHECK_THROWS_WITH(back_up(folder.path() / "data", shelf, UINTMAX_MAX / 2),
                      Catch::Contains("MiB free"));
  }
  SECTION("for a file that can't be copied") {
    create_directory(folder.path() / "data/identity.pem");
    CHECK_THROWS(back_up(folder.path() / "data", shelf, 0));
  }
  CHECK_FALSE(exists(shelf));
}

}  // namespace
}  // namespace othismos
