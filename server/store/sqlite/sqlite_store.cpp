#include <atomic>
#include <mutex>

#include "server/store/sqlite/data_folder.h"
#include "server/store/sqlite/packs.h"
#include "server/store/sqlite/rows.h"
#include "server/store/sqlite/schema.h"
#include "server/store/store.h"

namespace othismos {
namespace {

using Rows = std::vector<std::string>;

template <typename Message>
std::optional<Message> parse_first(const Rows& rows) {
  return rows.empty() ? std::nullopt : std::optional(parse_stored<Message>(rows.front()));
}

template <typename Id>
std::vector<Id> ids_in(const Rows& rows) {
  std::vector<Id> ids;
  ids.reserve(rows.size());
  for (const std::string& row : rows) ids.push_back({row});
  return ids;
}

Database open_for_writing(const std::filesystem::path& file) {
  Database database(file);
  database.run_script(R"(
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA journal_size_limit = 8388608;
    UPDATE matches SET wake_at = 0 WHERE finished_at IS NULL AND wake_at IS NULL;
  )");
  refresh_name_index(database);
  return database;
}

// Reads have their own connection, so they never wait for a commit to reach the disk.
class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const std::filesystem::path& folder)
      : folder_(folder),
        writer_(open_for_writing(folder_.database())),
        reader_(folder_.database()) {}

  bool durable() const override { return true; }
  std::uintmax_t free_bytes() override { return space(folder_.path()).available; }
  void cut_short() override { stopping_ = true; }

  void commit(const std::vector<Write>& writes) override {
    const bool shrinks =
        std::ranges::any_of(
            writes, [](const Write& write) { return std::holds_alternative<Shrinking>(write); }) &&
        writer_.number("PRAGMA freelist_count") > 0;
    while (!try_to_commit(writes)) continue;
    // The file itself is cut only when the log is taken into it.
    if (shrinks) writer_.run("PRAGMA wal_checkpoint(PASSIVE)");
  }

  std::optional<AccountId> owner_of(const std::string& token_hash) override {
    const Rows rows =
        read("SELECT account FROM tokens WHERE hash = ?", {Database::Blob{token_hash}});
    return rows.empty() ? std::nullopt : std::optional(AccountId{rows.front()});
  }

  std::optional<stored::Account> account(const AccountId& id) override {
    return parse_first<stored::Account>(
        read("SELECT record FROM accounts WHERE id = ?", {id.text}));
  }

  std::vector<AccountId> claimants(const std::string& likeness) override {
    return ids_in<AccountId>(
        read("SELECT account FROM names WHERE likeness = ? AND claimed = 1", {likeness}));
  }

  std::vector<AccountId> bearers(const std::string& likeness, int most) override {
    return ids_in<AccountId>(
        read("SELECT account FROM names WHERE likeness = ? ORDER BY claimed DESC LIMIT ?",
             {likeness, most}));
  }

  std::optional<std::string> fact(const std::string& key) override {
    const Rows rows = read("SELECT value FROM facts WHERE key = ?", {key});
    return rows.empty() ? std::nullopt : std::optional(rows.front());
  }

  Rows fact_keys(const std::string& prefix) override {
    return read("SELECT key FROM facts WHERE instr(key, ?) = 1", {prefix});
  }

  std::optional<stored::Match> match(const MatchId& id) override {
    return parse_first<stored::Match>(read("SELECT record FROM matches WHERE id = ?", {id.text}));
  }

  std::vector<MatchId> unfinished_of(const AccountId& account) override {
    return ids_in<MatchId>(
        read("SELECT match FROM seats WHERE account = ? AND finished = 0", {account.text}));
  }

  std::vector<MatchId> finished_of(const AccountId& account, int most) override {
    return ids_in<MatchId>(read(R"(SELECT id FROM seats JOIN matches ON id = match
      WHERE account = ? AND finished = 1 ORDER BY finished_at DESC, matches.rowid DESC LIMIT ?)",
                                {account.text, most}));
  }

  std::vector<MatchId> due(Moment by, int most) override {
    return ids_in<MatchId>(read(
        "SELECT id FROM matches WHERE wake_at <= ? ORDER BY wake_at LIMIT ?", {by.count(), most}));
  }

  int sleepers() override {
    return std::stoi(read("SELECT count(*) FROM matches WHERE wake_at IS NOT NULL").at(0));
  }

  std::vector<MatchId> expired(int days, int most) override {
    return ids_in<MatchId>(
        read("SELECT id FROM matches WHERE finished_at < unixepoch() - 86400 * ? LIMIT ?",
             {days, most}));
  }

  std::optional<stored::Bundle> content(const std::string& digest) override {
    return parse_first<stored::Bundle>(
        read("SELECT bundle FROM contents WHERE digest = ?", {Database::Blob{digest}}));
  }

  std::vector<stored::Entry> entries(const MatchId& match, std::uint64_t sequence) override {
    const auto from = static_cast<std::int64_t>(sequence);
    std::vector<stored::Entry> found;
    for (const std::string& row : read(R"(SELECT entry FROM entries WHERE match = ?1 AND sequence >=
      (SELECT max(sequence) FROM entries WHERE match = ?1 AND sequence <= ?2 AND whole)
      ORDER BY sequence)",
                                       {match.text, from}))
      found.push_back(parse_stored<stored::Entry>(row));
    if (!found.empty()) return found;
    const std::scoped_lock lock(reading_);
    read_entries(reader_, match, from, [&](const stored::Entry& entry) {
      if (entry.whole() && entry.sequence() <= sequence) found.clear();
      found.push_back(entry);
    });
    return found;
  }

  std::optional<stored::Entry> last_entry(const MatchId& match) override {
    return parse_first<stored::Entry>(read(
        "SELECT entry FROM entries WHERE match = ? ORDER BY sequence DESC LIMIT 1", {match.text}));
  }

  void read_through(const MatchId& match,
                    const std::function<void(const stored::Entry&)>& take) override {
    Database own(folder_.database());
    read_entries(own, match, 0, [&](const stored::Entry& entry) {
      if (stopping_) throw std::runtime_error("the server is stopping");
      take(entry);
    });
  }

 private:
  bool try_to_commit(const std::vector<Write>& writes) try {
    writer_.transact("BEGIN IMMEDIATE", [&] {
      for (const Write& write : writes) write_rows(writer_, write);
    });
    return true;
  } catch (const Database::Locked&) {
    if (stopping_) throw;
    return false;
  }

  Rows read(const char* sql, std::initializer_list<Database::Argument> arguments = {}) {
    const std::scoped_lock lock(reading_);
    return reader_.run(sql, arguments);
  }

  DataFolder folder_;
  Database writer_;
  Database reader_;
  std::mutex reading_;
  std::atomic<bool> stopping_ = false;
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder) {
  return std::make_unique<SqliteStore>(folder);
}

}  // namespace othismos
