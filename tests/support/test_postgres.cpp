#include "tests/support/test_postgres.h"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <thread>

#include "shared/connection.h"
#include "shared/text.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

// PostgreSQL refuses to run as root.
Words as_its_owner(Words command) {
  if (geteuid() == 0) {
    command.insert(command.begin(),
                   {"setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups",
                    "--pdeathsig=QUIT", "--", "env", "--chdir=/"});
  }
  return command;
}

std::uint16_t free_port() {
  EventLoop loop;
  return Listener(loop, {"127.0.0.1", 0}, std::nullopt, {}, {}).address().port;
}

}  // namespace

TestPostgres::TestPostgres() {
  const fs::path secret = folder_.write("password", password);
  if (geteuid() == 0) {
    const passwd* const owner = getpwnam("postgres");
    for (const fs::path& path : {folder_.path(), secret}) {
      if (!owner || chown(path.c_str(), owner->pw_uid, owner->pw_gid) != 0)
        throw std::runtime_error("can't hand a folder to the user postgres");
    }
  }
  Process made(as_its_owner({tool("initdb"), "--pgdata", folder_.path() / "data",
                             "--username=othismos", "--pwfile", secret, "--auth=scram-sha-256",
                             "--encoding=UTF8", "--no-locale", "--no-sync"}));
  if (made.wait() != 0) throw std::runtime_error("initdb failed: " + made.errors());
  port_ = free_port();
  start();
}

TestPostgres::~TestPostgres() { stop(); }

std::string TestPostgres::url(const std::string& database) const {
  return fmt::format("postgresql://othismos:{}@127.0.0.1:{}/{}", password, port_, database);
}

// Debian keeps each version's programs off the path.
std::string TestPostgres::tool(const std::string& name) {
  fs::path newest;
  for (const auto& version : fs::directory_iterator("/usr/lib/postgresql")) {
    if (exists(version.path() / "bin/postgres")) newest = std::max(newest, version.path());
  }
  return newest / "bin" / name;
}

std::string TestPostgres::ask(const std::string& sql) const {
  Process psql(
      {tool("psql"), "--no-psqlrc", "--no-align", "--tuples-only", "--command", sql, url()});
  if (psql.wait() != 0) throw std::runtime_error("psql failed: " + psql.errors());
  return replaced(psql.output(), "\n", "");
}

void TestPostgres::stop() {
  if (server_) server_->stop(SIGQUIT);
  server_.reset();
}

// The machine does not crash, so what is written need not reach the disk.
void TestPostgres::start() {
  server_.emplace(
      as_its_owner({tool("postgres"), "-D", folder_.path() / "data", "-h", "127.0.0.1", "-p",
                    std::to_string(port_), "-k", "", "-F", "-c", "lc_messages=C"}));
  for (int tries = 0; server_->errors().find("ready to accept") == std::string::npos; ++tries) {
    if (tries == 3000) throw std::runtime_error("PostgreSQL did not start: " + server_->errors());
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

}  // namespace othismos
