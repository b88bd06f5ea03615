// Small things that are looked up by name.
#pragma once

#include "server/store/sql.h"

namespace othismos {

class Facts {
 public:
  explicit Facts(Sql& sql) : sql_(sql) {}

  std::optional<std::string> get(const std::string& key) {
    const auto found = sql_.run("SELECT value FROM facts WHERE key = $1", {key});
    return found.empty() ? std::nullopt : std::optional(found.front());
  }

  void set(const std::string& key, const std::string& value) {
    sql_.write("INSERT INTO facts VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2",
               {key, Sql::Blob{value}});
  }

  void erase(const std::string& key) { sql_.write("DELETE FROM facts WHERE key = $1", {key}); }

  // Their keys without it, and their values. It must hold neither % nor _.
  std::vector<Row> with_prefix(const std::string& prefix) {
    return sql_.rows(
        "SELECT substr(key, length($1) + 1), value FROM facts WHERE key LIKE $1 || '%'", {prefix});
  }
  // No other commit can hold the key until this one is over. It need be no fact's.
  void hold(const std::string& key) { sql_.write("SELECT hold($1)", {key}); }
  // False if another holds it.
  bool try_to_hold(const std::string& key) {
    return sql_.number("SELECT try_to_hold($1)", {key}) == 1;
  }

 private:
  Sql& sql_;
};

}  // namespace othismos
