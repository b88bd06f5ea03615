// The store that several nodes can share.
#include <spdlog/spdlog.h>

#include <random>
#include <thread>
#include <utility>

#include "server/store/pool.h"
#include "server/store/postgres/layout.h"
#include "server/store/postgres/postgres.h"
#include "server/store/store.h"

namespace othismos {
namespace {

using Interruption = Postgres::Interrupted;

class PostgresStore final : public Store {
 public:
  explicit PostgresStore(std::string url)
      : url_(std::move(url)),
        readers_([this] { return std::make_unique<Postgres>(url_, "othismos read", stopping_); }),
        writers_([this] { return open_writer(); }) {
    // A wrong password or address must be told at once, and not waited out.
    readers_.lend([this](Postgres& first) { own_host_ = first.own_host(); });
    PostgresStore::commit([](Tables& tables) {
      lay_out_tables(tables.sql);
      tables.accounts.refresh_names();
    });
  }

  void read(const Work& work) override {
    persist(readers_, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", work);
  }
  void commit(const Work& work) override {
    persist(writers_, "BEGIN ISOLATION LEVEL READ COMMITTED", work);
  }
  void cut_short() override { stopping_ = true; }

  bool shared() const override { return true; }
  std::string own_host() override { return own_host_; }
  std::uintmax_t used_bytes() override {
    return fetch([](Tables& tables) {
      return tables.sql.number("SELECT pg_database_size(current_database())");
    });
  }

 private:
  // A node that freezes or is cut off in the midst of a commit still holds its locks. They would
  // keep the others from taking its matches, and the node itself from trying again.
  std::unique_ptr<Postgres> open_writer() {
    auto writer = std::make_unique<Postgres>(url_, "othismos commit", stopping_);
    writer->write(R"(SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE application_name = 'othismos commit' AND datname = current_database() AND
      usename = current_user AND pid <> pg_backend_pid() AND xact_start IS NOT NULL AND
      wait_event IN ('ClientRead', 'ClientWrite') AND state_change < now() - interval '1 s')");
    writer->write(R"(SELECT set_config('synchronous_commit', 'on', false)
      WHERE current_setting('synchronous_commit') = 'off')");
    writer->rows("SET lock_timeout = '500 ms'");
    return writer;
  }

  void persist(Pool<Postgres>& pool, const char* begin, const Work& work) {
    // It grows, so that work which is only slow gets done in the end.
    std::chrono::seconds patience(3);
    for (std::string last_cause;; pause()) {
      try {
        return pool.lend([&](Postgres& connection) {
          Tables tables(connection);
          connection.set_patience(patience);
          connection.write(begin);
          work(tables);
          connection.rows("COMMIT");
        });
      } catch (const Interruption& trouble) {
        if (stopping_) throw;
        if (trouble.cause == Interruption::Cause::silence) patience += patience / 2;
        if (std::exchange(last_cause, trouble.what()) != trouble.what())
          spdlog::warn("{}; trying again", trouble.what());
      }
    }
  }

  // Of a random length, or two nodes that were in each other's way would be so again.
  static void pause() {
    thread_local std::minstd_rand chance(std::random_device{}());
    std::this_thread::sleep_for(std::chrono::milliseconds(20 + chance() % 200));
  }

  std::string url_;
  std::string own_host_;
  std::atomic<bool> stopping_ = false;
  Pool<Postgres> readers_;
  Pool<Postgres> writers_;
};

}  // namespace

std::unique_ptr<Store> open_postgres_store(const std::string& url) {
  Postgres::check_url(url);
  return std::make_unique<PostgresStore>(url);
}

}  // namespace othismos
