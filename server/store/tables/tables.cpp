#include "server/store/tables/tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace othismos {
namespace {

// Its columns are those of its key, and then the rest. In `kinds`, each is text, a number or bytes.
struct Layout {
  std::string_view name;
  std::string_view key;
  std::string_view rest;
  std::string_view kinds;
  int rows_at_once = 1000;
};

constexpr std::array layouts{
    Layout{"accounts", "id", ", record", "tb"},
    Layout{"tokens", "hash", ", account, used", "btn"},
    Layout{"names", "likeness, claimed, account", "", "tnt"},
    Layout{"sanctions", "subject, deed", ", made, until, low, high, record", "tnnnbbb"},
    Layout{"reports", "id", ", made, reporter, record", "tntb"},
    Layout{"actions", "made, words", "", "nt"},
    Layout{"bonds", "account, kind, other", "", "tnt"},
    Layout{"lines", "channel, id, account", ", record", "tntb"},
    Layout{"careers", "account, ladder", ", depth, record", "ttnb"},
    Layout{"results", "account, ladder, made, match", ", points", "ttntn"},
    Layout{"tournaments", "id", ", made, unfinished, starts_at, creator, record", "tnnntb"},
    Layout{"entrants", "account, tournament", "", "tt"},
    Layout{"facts", "key", ", value", "tb"},
    Layout{"contents", "digest", ", bundle", "bb", 1},
    Layout{"matches", "id", ", record, made, finished_at, wake_at, stopped_at, owner", "tbnnnnt"},
    Layout{"seats", "account, finished, match", ", shown", "tntn"},
    Layout{"entries", "match, sequence", ", whole, entry", "tnnb"},
    Layout{"packs", "match, first", ", entries", "tnb", 50},
    Layout{"nodes", "id", ", address, shards, lease, running, report", "ttnnnb"},
};

std::vector<Sql::Argument> arguments_in(const Row& row, std::string_view kinds) {
  std::vector<Sql::Argument> arguments(kinds.size());
  for (int column = 0; column < std::ssize(kinds); ++column) {
    const std::optional<std::string>& cell = row.cells.at(column);
    if (!cell) continue;
    switch (kinds[column]) {
      case 'n': arguments[column] = row.number(column); break;
      case 'b': arguments[column] = Sql::Blob{*cell}; break;
      default: arguments[column] = std::string_view(*cell);
    }
  }
  return arguments;
}

std::string placeholders(std::size_t count) {
  std::string list = "$1";
  for (std::size_t number = 2; number <= count; ++number) list += fmt::format(", ${}", number);
  return list;
}

// A page at a time, since a table may be larger than memory.
void copy_table(Sql& from, Sql& to, const Layout& table) {
  const std::size_t key_size = std::ranges::count(table.key, ',') + 1;
  const auto select = [&](const std::string& condition) {
    return fmt::format("SELECT {0}{1} FROM {2} {3} ORDER BY {0} LIMIT {4}", table.key, table.rest,
                       table.name, condition, table.rows_at_once);
  };
  const std::string next =
      select(fmt::format("WHERE ({}) > ({})", table.key, placeholders(key_size)));
  const std::string insert = fmt::format("INSERT INTO {} ({}{}) VALUES ({})", table.name, table.key,
                                         table.rest, placeholders(table.kinds.size()));
  std::vector<Row> page = from.rows(select("").c_str());
  while (!page.empty()) {
    for (const Row& row : page) to.send(insert.c_str(), arguments_in(row, table.kinds));
    page = from.query(next.c_str(), arguments_in(page.back(), table.kinds.substr(0, key_size)));
  }
}

}  // namespace

bool Tables::holds_a_server() const {
  return !sql.run("SELECT id FROM accounts LIMIT 1").empty() ||
         !sql.run("SELECT id FROM nodes").empty();
}

void copy_tables(Tables& from, Tables& to) {
  to.sql.write("DELETE FROM facts");
  to.sql.write("DELETE FROM contents");
  for (const Layout& table : layouts) copy_table(from.sql, to.sql, table);
  for (const NodeRow& node : to.nodes.all()) to.nodes.retire(node.id);
}

}  // namespace othismos
