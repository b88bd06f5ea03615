#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "server/store/sql.h"

struct sqlite3;
struct sqlite3_stmt;

namespace othismos {

// One SQLite connection.
class Database final : public Sql {
 public:
  // The failure when another connection has held its lock for too long.
  struct Locked : StoreFailure {
    using StoreFailure::StoreFailure;
  };

  // The file must be there. `stopping`, if given, must outlive this.
  explicit Database(const std::filesystem::path& file, const std::atomic<bool>* stopping = nullptr);

  std::vector<Row> query(const char* sql, std::span<const Argument> arguments) override;
  void heed_stop() const override;
  void run_script(const std::string& sql);

  // `begin` is the statement that opens it. If the work throws, nothing of it is kept.
  void transact(const char* begin, const std::function<void()>& work);

  // What clock_us() is to give, in place of the system's time.
  void set_clock(std::function<std::chrono::microseconds()> clock) { *clock_ = std::move(clock); }

 private:
  using Clock = std::function<std::chrono::microseconds()>;

  [[noreturn]] void fail() const;
  void define_functions();
  sqlite3_stmt* prepared(const char* sql);

  std::filesystem::path file_;
  const std::atomic<bool>* stopping_;
  std::unique_ptr<Clock> clock_;
  std::shared_ptr<sqlite3> connection_;
  std::map<std::string, std::shared_ptr<sqlite3_stmt>, std::less<>> statements_;
};

}  // namespace othismos
