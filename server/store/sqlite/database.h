#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace othismos {

// One SQLite connection, for one thread at a time. Failures throw std::runtime_error.
class Database {
 public:
  struct Blob {
    std::string_view bytes;
  };
  using Argument = std::variant<std::int64_t, std::string_view, Blob>;

  // The failure when another connection has held its lock for too long.
  struct Locked : std::runtime_error {
    using std::runtime_error::runtime_error;
  };

  // The file must be there.
  explicit Database(const std::filesystem::path& file);

  void run_script(const std::string& sql);

  // `begin` is the statement that opens it. If the work throws, nothing of it is kept.
  void transact(const char* begin, const std::function<void()>& work);

  // The first column of each row. Values are bound, never pasted into the SQL.
  std::vector<std::string> run(const char* sql, std::initializer_list<Argument> arguments = {});
  // Of the first row; 0 for none, and for NULL.
  std::int64_t number(const char* sql, std::initializer_list<Argument> arguments = {});

 private:
  [[noreturn]] void fail() const;
  sqlite3_stmt* prepared(const char* sql);

  std::filesystem::path file_;
  std::shared_ptr<sqlite3> connection_;
  std::map<std::string, std::shared_ptr<sqlite3_stmt>, std::less<>> statements_;
};

// Throws std::runtime_error if the bytes are no such message.
template <typename Message>
Message parse_stored(const std::string& bytes) {
  Message message;
  if (message.ParseFromString(bytes)) return message;
  throw std::runtime_error("a stored " + Message::descriptor()->name() + " is damaged");
}

}  // namespace othismos
