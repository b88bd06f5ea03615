// A data folder's own ways.

#include <future>

#include "server/content/bundle.h"
#include "server/store/integrity.h"
#include "server/store/party_codec.h"
#include "server/store/sqlite/data_folder.h"
#include "server/store/sqlite/database.h"
#include "tests/harness/files.h"
#include "tests/store/journals.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

TEST_CASE("A stored hero of no class, or with a score that no dice give, is refused") {
  const Content& content = shipped_edition()->content;
  stored::Hero hero = encode(content.heroes.begin()->second.hero);
  REQUIRE_NOTHROW(decode(content, hero));
  SECTION("class") { hero.set_hero_class(static_cast<wire::HeroClass>(4)); }
  SECTION("score") { hero.set_scores(0, GENERATE(2, 19)); }
  CHECK_THROWS_WITH(decode(content, hero), Contains("damaged"));
}

TEST_CASE("A folder in use, or from a newer version, is refused") {
  const ScratchFolder folder;
  auto store = open_sqlite_store(folder.path());
  CHECK_THROWS_WITH(open_sqlite_store(folder.path()), Contains("another server"));
  store.reset();
  Database(folder.path() / "othismos.db").run_script("PRAGMA user_version = 999");
  const std::string before = read_file(folder.path() / "othismos.db");
  CHECK_THROWS_WITH(open_sqlite_store(folder.path()), Contains("format 999"));
  CHECK(read_file(folder.path() / "othismos.db") == before);
}

TEST_CASE("The space of an erased match goes back to the system") {
  const ScratchFolder folder;
  auto store = open_sqlite_store(folder.path());
  const auto size_when_new = file_size(folder.path() / "othismos.db");
  write_steps(*store, 900, 3000);
  store->commit([](Tables& tables) { tables.matches.erase({"match"}); });
  REQUIRE(file_size(folder.path() / "othismos.db") > std::uintmax_t{900} * 6000);
  store->shrink();
  CHECK(file_size(folder.path() / "othismos.db") <= size_when_new);
}

TEST_CASE("A commit waits out another program's lock") {
  const ScratchFolder folder;
  const auto store = open_sqlite_store(folder.path());
  Database outsider(folder.path() / "othismos.db");
  outsider.run("BEGIN EXCLUSIVE");
  auto commit = std::async(std::launch::async, [&] { store->commit(set_a_fact); });
  // Longer than one try takes to give up.
  CHECK(commit.wait_for(std::chrono::seconds(3)) == std::future_status::timeout);
  outsider.run("COMMIT");
  commit.get();
  CHECK(store->fetch(the_fact) == "value");
}

TEST_CASE("A used folder whose database is missing or empty is refused, and left as it is") {
  const ScratchFolder folder;
  open_sqlite_store(folder.path());
  const fs::path file = folder.path() / "othismos.db";
  const bool missing = GENERATE(true, false);
  missing ? static_cast<void>(remove(file)) : resize_file(file, 0);
  CHECK_THROWS_WITH(open_sqlite_store(folder.path()),
                    Contains(missing ? "is missing" : "is empty"));
  CHECK((missing ? !exists(file) : fs::is_empty(file)));
}

TEST_CASE("The database is private, in a folder that is not") {
  const ScratchFolder folder;
  permissions(folder.path(), fs::perms::all);
  const bool released = GENERATE(false, true);
  if (released) copy(source_folder / "tests/released/format-1/data", folder.path());
  const auto store = open_sqlite_store(folder.path());
  store->commit(set_a_fact);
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
    const auto entries =
        store->fetch([&](Tables& tables) { return sequences_kept(tables, {match}); });
    CHECK(count(entries) == kept.number("SELECT count(*) FROM entries WHERE match = ?", {match}));
  }
}

TEST_CASE("The bans of format 1 hold, however they were typed") {
  const ScratchFolder folder;
  copy(source_folder / "tests/released/format-1/data", folder.path());
  Database(folder.path() / "othismos.db")
      .run("INSERT INTO facts VALUES ('ban 2001:DB8:0:0:1::7', 'yes')");
  open_sqlite_store(folder.path())->read([](Tables& tables) {
    CHECK(tables.sanctions.covering("2001:db8::/64").value().network() == "2001:db8::/64");
  });
}

TEST_CASE("The accounts that format 1 had banned or muted stay so") {
  const ScratchFolder folder;
  copy(source_folder / "tests/released/format-1/data", folder.path());
  for (const std::string id : {"banned", "muted"}) {
    stored::Account account;
    account.set_id(id);
    account.set_banned(id == "banned");
    account.set_muted(id == "muted");
    Database(folder.path() / "othismos.db")
        .run("INSERT INTO accounts VALUES ($1, $2)", {id, Sql::Blob{account.SerializeAsString()}});
  }
  const auto store = open_sqlite_store(folder.path());
  store->read([&](Tables& tables) {
    CHECK(tables.sanctions.on(wire::Moderate::BAN, {"banned"}));
    CHECK(tables.sanctions.on(wire::Moderate::MUTE, {"muted"}));
    CHECK(tables.sanctions.in_force(9).size() == 2);
    CHECK(faults_in(tables, *store).empty());
  });
}

TEST_CASE("A backup that fails leaves nothing behind") {
  const ScratchFolder folder;
  const auto store = open_sqlite_store(folder.path() / "data");
  const fs::path shelf = folder.path() / "backup";
  SECTION("for want of room") {
    CHECK_THROWS_WITH(back_up(folder.path() / "data", shelf, UINTMAX_MAX / 2),
                      Contains("MiB free"));
  }
  SECTION("for a file that can't be copied") {
    create_directory(folder.path() / "data/identity.pem");
    CHECK_THROWS(back_up(folder.path() / "data", shelf, 0));
  }
  CHECK_FALSE(exists(shelf));
}

}  // namespace
}  // namespace othismos
