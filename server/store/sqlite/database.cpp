#include "server/store/sqlite/database.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>

namespace othismos {
namespace {

int bind_value(sqlite3_stmt* statement, int index, Sql::Null) {
  return sqlite3_bind_null(statement, index);
}

int bind_value(sqlite3_stmt* statement, int index, std::int64_t number) {
  return sqlite3_bind_int64(statement, index, number);
}

int bind_value(sqlite3_stmt* statement, int index, std::string_view text) {
  return sqlite3_bind_text64(statement, index, text.data(), text.size(), SQLITE_STATIC,
                             SQLITE_UTF8);
}

int bind_value(sqlite3_stmt* statement, int index, Database::Blob blob) {
  return sqlite3_bind_blob64(statement, index, blob.bytes.data(), blob.bytes.size(), SQLITE_STATIC);
}

Row row_at(sqlite3_stmt* statement) {
  Row row;
  row.cells.resize(sqlite3_column_count(statement));
  for (int column = 0; column < std::ssize(row.cells); ++column) {
    if (sqlite3_column_type(statement, column) == SQLITE_NULL) continue;
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
    row.cells[column].emplace(bytes, bytes + sqlite3_column_bytes(statement, column));
  }
  return row;
}

// A writer has the whole database to itself, so it needs no locks on rows.
std::string in_own_dialect(std::string sql) {
  std::ranges::replace(sql, '$', '?');
  return sql.substr(0, sql.find(" FOR UPDATE"));
}

std::chrono::microseconds system_time() {
  return std::chrono::duration_cast<std::chrono::microseconds>(
      std::chrono::system_clock::now().time_since_epoch());
}

}  // namespace

Database::Database(const std::filesystem::path& file, const std::atomic<bool>* stopping)
    : file_(file), stopping_(stopping), clock_(std::make_unique<Clock>(system_time)) {
  sqlite3* connection = nullptr;
  const int status = sqlite3_open_v2(file.c_str(), &connection,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection, sqlite3_close);
  if (status != SQLITE_OK) fail();
  sqlite3_busy_timeout(connection, 2000);
  define_functions();
}

void Database::heed_stop() const {
  if (stopping_ && *stopping_) throw StoreFailure("the server is stopping");
}

void Database::run_script(const std::string& sql) {
  if (sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

void Database::transact(const char* begin, const std::function<void()>& work) {
  run(begin);
  try {
    work();
    run("COMMIT");
  } catch (...) {
    // Some failures end the transaction by themselves.
    if (!sqlite3_get_autocommit(connection_.get())) run("ROLLBACK");
    throw;
  }
}

std::vector<Row> Database::query(const char* sql, std::span<const Argument> arguments) {
  // Reset on the way out, however that comes.
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> statement(prepared(sql),
                                                                          sqlite3_reset);
  int index = 0;
  for (const Argument& argument : arguments) {
    const auto bind_next = [&](auto value) { return bind_value(statement.get(), ++index, value); };
    if (std::visit(bind_next, argument) != SQLITE_OK) fail();
  }
  std::vector<Row> found;
  for (int status = 0; (status = sqlite3_step(statement.get())) != SQLITE_DONE;) {
    if (status != SQLITE_ROW) fail();
    found.push_back(row_at(statement.get()));
  }
  return found;
}

void Database::fail() const {
  const std::string cause =
      fmt::format("{}: {}", file_.string(), sqlite3_errmsg(connection_.get()));
  if (sqlite3_errcode(connection_.get()) == SQLITE_BUSY) throw Locked(cause);
  throw StoreFailure(cause);
}

void Database::define_functions() {
  const auto clock_us = [](sqlite3_context* call, int, sqlite3_value**) {
    sqlite3_result_int64(call, (*static_cast<Clock*>(sqlite3_user_data(call)))().count());
  };
  const auto hold = [](sqlite3_context* call, int, sqlite3_value**) {
    sqlite3_result_int(call, 1);
  };
  const auto define = [this](const char* name, int arguments, auto function) {
    if (sqlite3_create_function(connection_.get(), name, arguments, SQLITE_UTF8, clock_.get(),
                                function, nullptr, nullptr) != SQLITE_OK)
      fail();
  };
  define("clock_us", 0, +clock_us);
  define("hold", 1, +hold);
  define("try_to_hold", 1, +hold);
}

sqlite3_stmt* Database::prepared(const char* sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) {
    return known->second.get();
  }
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(connection_.get(), in_own_dialect(sql).c_str(), -1, &statement, nullptr) !=
      SQLITE_OK)
    fail();
  statements_[sql].reset(statement, sqlite3_finalize);
  return statement;
}

}  // namespace othismos
