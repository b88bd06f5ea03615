#pragma once

#include <optional>

#include "tests/support/process.h"

namespace othismos {

// A PostgreSQL of the test's own, on a port of loopback. Its user has a password.
class TestPostgres {
 public:
  TestPostgres();
  TestPostgres(const TestPostgres&) = delete;
  TestPostgres& operator=(const TestPostgres&) = delete;
  ~TestPostgres();

  static constexpr const char* password = "sesame-7f3a";
  std::string url(const std::string& database = "postgres") const;
  // The path of one of PostgreSQL's programs.
  static std::string tool(const std::string& name);
  // What psql prints for it, unadorned.
  std::string ask(const std::string& sql) const;

  // As in a crash.
  void stop();
  void start();

 private:
  ScratchFolder folder_;
  std::uint16_t port_ = 0;
  std::optional<Process> server_;
};

}  // namespace othismos
