// For what all three stores must do alike.
#pragma once

#include "tests/store/journals.h"
#include "tests/support/catch.h"
#include "tests/support/test_postgres.h"

namespace othismos {

// Each test runs once with each.
struct AnyStore {
  AnyStore() {
    const std::string kind = GENERATE("memory", "SQLite", "PostgreSQL");
    UNSCOPED_INFO(kind);
    store = kind == "memory"   ? open_memory_store()
            : kind == "SQLite" ? open_sqlite_store(folder.path())
                               : open_postgres_store(postgres.emplace().url());
  }

  // Two nodes, each with a match.
  void found_a_cluster() const {
    store->commit([](Tables& tables) {
      for (const std::string name : {"a", "b"}) {
        tables.nodes.join({{name}, name + ":1", 4}, Moment(1000));
        tables.matches.add(match_named("of " + name, wire::Table::PLAYING), {name}, {});
      }
    });
  }

  ScratchFolder folder;
  std::optional<TestPostgres> postgres;
  std::unique_ptr<Store> store;
};

}  // namespace othismos
