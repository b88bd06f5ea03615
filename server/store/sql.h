// A connection to a database, for one thread at a time. Statements are in the SQL that SQLite and
// PostgreSQL share, with values bound as $1, $2 and so on, and never pasted in. Both also know:
//   FOR UPDATE [SKIP LOCKED]   at a query's end, which locks its rows until the commit
//   hold(key)                  which does the same for a key that has no row
//   try_to_hold(key)           likewise, but it gives 0 and does not wait if another holds the key
//   clock_us()                 the database's time, in microseconds since 1970
#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace othismos {

// A statement has failed, and with it the transaction. A damaged record is no such failure.
struct StoreFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Row {
  bool has(int column) const { return cells.at(column).has_value(); }
  std::string text(int column) const { return cells.at(column).value_or(""); }
  std::int64_t number(int column) const { return std::stoll(cells.at(column).value_or("0")); }

  std::vector<std::optional<std::string>> cells;
};

class Sql {
 public:
  struct Null {};
  struct Blob {
    std::string_view bytes;
  };
  using Argument = std::variant<Null, std::int64_t, std::string_view, Blob>;
  using Arguments = std::initializer_list<Argument>;

  virtual ~Sql() = default;

  virtual std::vector<Row> query(const char* sql, std::span<const Argument> arguments) = 0;
  // It need not wait for the database, so its failure may show only at a later call.
  virtual void send(const char* sql, std::span<const Argument> arguments) { query(sql, arguments); }
  // For long work to call now and then. Throws StoreFailure if the server is stopping.
  virtual void heed_stop() const = 0;

  std::vector<Row> rows(const char* sql, Arguments arguments = {}) { return query(sql, arguments); }
  void write(const char* sql, Arguments arguments = {}) { send(sql, arguments); }
  // The first column of each row.
  std::vector<std::string> run(const char* sql, Arguments arguments = {});
  // Of the first row; 0 for none, and for NULL.
  std::int64_t number(const char* sql, Arguments arguments = {});

  template <typename Id>
  std::vector<Id> ids(const char* sql, Arguments arguments = {});
  // Of the first row, if there is one.
  template <typename Message>
  std::optional<Message> message(const char* sql, Arguments arguments = {});
  // Of every row. One that is damaged is left out.
  template <typename Message>
  std::vector<Message> messages(const char* sql, Arguments arguments = {});
  // By the database's clock, since 1970.
  std::int64_t seconds() { return number("SELECT clock_us() / 1000000"); }
};

// Throws std::runtime_error if the bytes are no such message.
template <typename Message>
Message parse_stored(const std::string& bytes) {
  Message message;
  if (message.ParseFromString(bytes)) return message;
  throw std::runtime_error("a stored " + Message::descriptor()->name() + " is damaged");
}

template <typename Id>
std::vector<Id> Sql::ids(const char* sql, Arguments arguments) {
  std::vector<Id> found;
  for (std::string& text : run(sql, arguments)) found.push_back({std::move(text)});
  return found;
}

template <typename Message>
std::optional<Message> Sql::message(const char* sql, Arguments arguments) {
  const std::vector<std::string> found = run(sql, arguments);
  return found.empty() ? std::nullopt : std::optional(parse_stored<Message>(found.front()));
}

template <typename Message>
std::vector<Message> Sql::messages(const char* sql, Arguments arguments) {
  std::vector<Message> found;
  for (const std::string& bytes : run(sql, arguments)) {
    if (!found.emplace_back().ParseFromString(bytes)) found.pop_back();
  }
  return found;
}

}  // namespace othismos
