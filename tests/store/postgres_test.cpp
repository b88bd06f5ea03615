// PostgreSQL's own ways.

#include <future>

#include "server/store/postgres/layout.h"
#include "tests/store/journals.h"
#include "tests/support/catch.h"
#include "tests/support/test_postgres.h"

namespace othismos {
namespace {

TEST_CASE("A commit and a read wait for a PostgreSQL that has crashed") {
  TestPostgres postgres;
  const auto store = open_postgres_store(postgres.url());
  postgres.stop();
  auto commit = std::async(std::launch::async, [&] { store->commit(set_a_fact); });
  CHECK(commit.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout);
  postgres.start();
  commit.get();
  CHECK(store->fetch(the_fact) == "value");

  postgres.stop();
  store->cut_short();
  CHECK_THROWS_AS(store->fetch(the_fact), StoreFailure);
}

TEST_CASE("A node that freezes within a commit is retired all the same, and stores nothing") {
  const TestPostgres postgres;
  const auto frozen = open_postgres_store(postgres.url());
  const auto other = open_postgres_store(postgres.url());
  frozen->commit([](Tables& tables) { tables.nodes.join({{"frozen"}}, {}); });
  const auto commit = [&](Tables& tables) {
    tables.nodes.begin_commit({"frozen"}, 1);
    set_a_fact(tables);
    REQUIRE(the_fact(tables));
    other->commit([](Tables& others) { others.nodes.retire({"frozen"}); });
  };
  CHECK_THROWS_AS(frozen->commit(commit), Ousted);
  CHECK_FALSE(other->fetch(the_fact));
}

TEST_CASE("A key is held by one commit at a time") {
  const TestPostgres postgres;
  const auto other = open_postgres_store(postgres.url());
  open_postgres_store(postgres.url())->commit([&](Tables& tables) {
    CHECK(tables.facts.try_to_hold("key"));
    other->commit([](Tables& others) {
      CHECK_FALSE(others.facts.try_to_hold("key"));
      CHECK(others.facts.try_to_hold("another"));
    });
  });
  other->commit([](Tables& tables) { CHECK(tables.facts.try_to_hold("key")); });
}

TEST_CASE("Nodes that start together make the tables once") {
  const TestPostgres postgres;
  std::array<std::future<std::unique_ptr<Store>>, 3> starts;
  for (auto& one : starts)
    one = std::async(std::launch::async, open_postgres_store, postgres.url());
  for (auto& one : starts) CHECK(one.get());
  CHECK(postgres.ask("SELECT count(*) FROM format") == std::to_string(postgres_format));
}

TEST_CASE("A server runs on a later format that only adds, and refuses one that does more") {
  const TestPostgres postgres;
  const auto running = open_postgres_store(postgres.url());
  write_steps(*running, 3, 0);
  const std::string next = std::to_string(postgres_format + 1);
  for (const char* table : {"accounts", "matches", "entries", "seats", "nodes", "facts"})
    postgres.ask(std::string("ALTER TABLE ") + table + " ADD COLUMN novelty bigint DEFAULT 7");
  postgres.ask("INSERT INTO format VALUES (" + next + ", 1)");
  running->commit([](Tables& tables) { tables.journal.append(entry_of(4, false)); });
  open_postgres_store(postgres.url())->read([](Tables& tables) {
    CHECK(sequences_kept(tables).size() == 4);
  });

  postgres.ask("UPDATE format SET oldest_that_can_run = version");
  CHECK_THROWS_WITH(open_postgres_store(postgres.url()),
                    Contains("format " + next) && Contains("update it"));
}

TEST_CASE("A database that can't hold every name is refused") {
  const TestPostgres postgres;
  postgres.ask("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
  CHECK_THROWS_WITH(open_postgres_store(postgres.url("latin")), Contains("LATIN1"));
}

TEST_CASE("No error repeats any of the database's password") {
  const TestPostgres postgres;
  const auto [typed, cause] =
      GENERATE(table<std::string, std::string>({{"hunter2", "password authentication failed"},
                                                {"p@hunter2", "%40"},
                                                {"hunter2/x", "%2F"},
                                                {"1/hunter2", "%2F"},
                                                {"hunter2%", "%25"}}));
  CHECK_THROWS_WITH(open_postgres_store(replaced(postgres.url(), TestPostgres::password, typed)),
                    Contains(cause) && !Contains("hunter2"));
}

}  // namespace
}  // namespace othismos
