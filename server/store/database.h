#pragma once

#include <atomic>
#include <filesystem>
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

  explicit Database(const std::filesystem::path& file);

  void run_script(const std::string& sql);

  // A statement fails as soon as the flag is raised, by any thread.
  void stop_when(std::atomic<bool>& flag);

  // Some failures end the transaction by themselves, so this does nothing if there is none.
  void roll_back();

  // The first column of each row. Values are bound, never pasted into the SQL.
  std::vector<std::string> run(const char* sql, std::initializer_list<Argument> arguments = {});

 private:
  [[noreturn]] void fail() const;
  sqlite3_stmt* prepared(const char* sql);

  std::filesystem::path file_;
  std::shared_ptr<sqlite3> connection_;
  std::map<std::string, std::shared_ptr<sqlite3_stmt>, std::less<>> statements_;
};

}  // namespace othismos
