#include "server/store/sqlite/database.h"

#include <fmt/core.h>
#include <sqlite3.h>

namespace othismos {
namespace {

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

}  // namespace

Database::Database(const std::filesystem::path& file) : file_(file) {
  sqlite3* connection = nullptr;
  const int status = sqlite3_open_v2(file.c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
  connection_.reset(connection, sqlite3_close);
  if (status != SQLITE_OK) fail();
  sqlite3_busy_timeout(connection, 2000);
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

std::int64_t Database::number(const char* sql, std::initializer_list<Argument> arguments) {
  const std::vector<std::string> rows = run(sql, arguments);
  return rows.empty() || rows.front().empty() ? 0 : std::stoll(rows.front());
}

std::vector<std::string> Database::run(const char* sql, std::initializer_list<Argument> arguments) {
  // Reset on the way out, however that comes.
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> statement(prepared(sql),
                                                                          sqlite3_reset);
  int index = 0;
  for (const Argument& argument : arguments) {
    const auto bind_next = [&](auto value) { return bind_value(statement.get(), ++index, value); };
    if (std::visit(bind_next, argument) != SQLITE_OK) fail();
  }
  std::vector<std::string> rows;
  for (int status = 0; (status = sqlite3_step(statement.get())) != SQLITE_DONE;) {
    if (status != SQLITE_ROW) fail();
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement.get(), 0));
    rows.emplace_back(bytes, bytes + sqlite3_column_bytes(statement.get(), 0));
  }
  return rows;
}

void Database::fail() const {
  const std::string cause =
      fmt::format("{}: {}", file_.string(), sqlite3_errmsg(connection_.get()));
  if (sqlite3_errcode(connection_.get()) == SQLITE_BUSY) throw Locked(cause);
  throw std::runtime_error(cause);
}

sqlite3_stmt* Database::prepared(const char* sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) {
    return known->second.get();
  }
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr) != SQLITE_OK) fail();
  statements_[sql].reset(statement, sqlite3_finalize);
  return statement;
}

}  // namespace othismos
