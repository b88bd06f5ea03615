// The two stores that need nothing set up: in a data folder, and in memory.
#include "server/store/pool.h"
#include "server/store/sqlite/data_folder.h"
#include "server/store/sqlite/schema.h"
#include "server/store/store.h"

namespace othismos {
namespace {

void work_on(Database& database, const char* begin, const Store::Work& work) {
  Tables tables(database);
  database.transact(begin, [&] { work(tables); });
}

std::uintmax_t size_of(Tables& tables) {
  return tables.sql.number("PRAGMA page_count") * tables.sql.number("PRAGMA page_size");
}

// Reads have their own connections, so they never wait for a commit to reach the disk.
class FileStore final : public Store {
 public:
  explicit FileStore(const std::filesystem::path& folder)
      : folder_(folder),
        writer_(folder_.database()),
        readers_([this] { return std::make_unique<Database>(folder_.database(), &stopping_); }) {
    writer_.run_script(R"(
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA journal_size_limit = 8388608;
    )");
    work_on(writer_, "BEGIN IMMEDIATE", [](Tables& tables) { tables.accounts.refresh_names(); });
  }

  void read(const Work& work) override {
    outwait_locks(
        [&] { readers_.lend([&](Database& reader) { work_on(reader, "BEGIN", work); }); });
  }

  void commit(const Work& work) override {
    outwait_locks([&] { work_on(writer_, "BEGIN IMMEDIATE", work); });
  }

  void shrink() override {
    outwait_locks([&] {
      if (writer_.number("PRAGMA freelist_count") == 0) return;
      // 10 MiB at most, since players' commits wait meanwhile. The file itself is cut only when
      // the log is taken into it.
      writer_.run_script("PRAGMA incremental_vacuum(2560); PRAGMA wal_checkpoint(PASSIVE)");
    });
  }

  void cut_short() override { stopping_ = true; }
  std::uintmax_t used_bytes() override { return fetch(size_of); }
  std::filesystem::path folder() const override { return folder_.path(); }
  std::optional<std::uintmax_t> free_bytes() override { return space(folder_.path()).available; }

 private:
  void outwait_locks(const std::function<void()>& attempt) const {
    for (;;) {
      try {
        return attempt();
      } catch (const Database::Locked&) {
        if (stopping_) throw;
      }
    }
  }

  std::atomic<bool> stopping_ = false;
  DataFolder folder_;
  Database writer_;
  Pool<Database> readers_;
};

class MemoryStore final : public Store {
 public:
  MemoryStore() { bring_up_to_date(database_, 0); }

  void read(const Work& work) override { commit(work); }
  void commit(const Work& work) override {
    const std::scoped_lock lock(mutex_);
    work_on(database_, "BEGIN", work);
  }

  bool durable() const override { return false; }
  std::uintmax_t used_bytes() override { return fetch(size_of); }

 private:
  std::mutex mutex_;
  Database database_{":memory:"};
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder) {
  return std::make_unique<FileStore>(folder);
}

std::unique_ptr<Store> open_memory_store() { return std::make_unique<MemoryStore>(); }

}  // namespace othismos
