#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <memory>

#include "server/store/sql.h"

struct pg_conn;

namespace othismos {

// One connection to PostgreSQL. Statements are pipelined, so only a query waits for the network.
// After any failure it is of no more use.
class Postgres final : public Sql {
 public:
  // A failure that may be over by the next try.
  struct Interrupted : StoreFailure {
    enum class Cause { outage, silence, lock };

    Interrupted(Cause why, const std::string& words) : StoreFailure(words), cause(why) {}
    Cause cause;
  };

  // Throws std::invalid_argument, without repeating any of it, if libpq would misread the URL.
  static void check_url(const std::string& url);

  // `name` is how the database's administrator sees it. `stopping` must outlive this.
  Postgres(const std::string& url, const char* name, const std::atomic<bool>& stopping);

  std::vector<Row> query(const char* sql, std::span<const Argument> arguments) override;
  void send(const char* sql, std::span<const Argument> arguments) override;
  void heed_stop() const override;

  // For how long the database may say nothing. A frozen one defeats all of PostgreSQL's own
  // timeouts, and nothing is ever cancelled: a commit that waits for a standby would then be
  // reported as stored, and could still be lost.
  void set_patience(std::chrono::seconds patience) { patience_ = patience; }
  // The address of this end.
  std::string own_host() const;

 private:
  void enqueue(const char* sql, std::span<const Argument> arguments);
  // Waits for all that is queued, and returns the rows of the last.
  std::vector<Row> collect();
  void await_network();
  [[noreturn]] void fail() const;

  const std::atomic<bool>& stopping_;
  std::shared_ptr<pg_conn> connection_;
  std::map<std::string, std::string, std::less<>> statement_names_;
  std::chrono::seconds patience_{10};
  int queued_ = 0;
  bool wait_was_cancelled_ = false;
};

}  // namespace othismos
