#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "server/store/database.h"
#include "server/store/store.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;
using Blob = Database::Blob;

// Covers the tables and the stored messages in them.
constexpr int format_version = 1;

constexpr const char* schema = R"(
  CREATE TABLE accounts (id TEXT PRIMARY KEY, record BLOB NOT NULL);
  CREATE TABLE tokens (hash BLOB PRIMARY KEY, account TEXT NOT NULL);
  CREATE TABLE contents (digest BLOB PRIMARY KEY, bundle BLOB NOT NULL);
  CREATE TABLE matches (id TEXT PRIMARY KEY, finished_at INTEGER, record BLOB NOT NULL);
  CREATE INDEX unfinished ON matches (id) WHERE finished_at IS NULL;
  CREATE TABLE entries (match TEXT, sequence INTEGER, whole INTEGER NOT NULL, entry BLOB NOT NULL,
                        PRIMARY KEY (match, sequence));
)";

// The system lets go of it when the process ends, however it ends.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder) {
    // The folder holds the dice of matches under way.
    if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
    descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), folder.string());
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
    close(descriptor_);
    throw std::runtime_error(fmt::format("another server is using {}", folder.string()));
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { close(descriptor_); }

 private:
  int descriptor_ = -1;
};

Database open_for_writing(const fs::path& file) {
  Database database(file);
  const int version = std::stoi(database.run("PRAGMA user_version").at(0));
  if (version > format_version) {
    throw std::runtime_error(
        fmt::format("{} has format {}, and this server reads up to {}: update it", file.string(),
                    version, format_version));
  }
  database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;");
  if (version == 0) {
    database.run_script(
        fmt::format("BEGIN; {} PRAGMA user_version = {}; COMMIT;", schema, format_version));
  }
  return database;
}

template <typename Message>
Message parse(const std::string& bytes) {
  Message message;
  if (!message.ParseFromString(bytes)) {
    throw std::runtime_error("a stored " + message.GetTypeName() + " is damaged");
  }
  return message;
}

template <typename Message>
std::optional<Message> parse_first(const std::vector<std::string>& rows) {
  return rows.empty() ? std::nullopt : std::optional(parse<Message>(rows.front()));
}

// Reads have their own connection, so they never wait for a commit to reach the disk.
class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const fs::path& folder)
      : lock_(folder),
        writer_(open_for_writing(folder / "othismos.db")),
        reader_(folder / "othismos.db") {}

  bool durable() const override { return true; }

  void commit(const std::vector<Write>& writes) override {
    writer_.run("BEGIN IMMEDIATE");
    try {
      for (const Write& write : writes) std::visit([this](const auto& one) { put(one); }, write);
      writer_.run("COMMIT");
    } catch (const std::runtime_error&) {
      writer_.roll_back();
      throw;
    }
  }

  std::optional<std::string> owner_of(const std::string& token_hash) override {
    const auto rows = reader_.run("SELECT account FROM tokens WHERE hash = ?", {Blob{token_hash}});
    return rows.empty() ? std::nullopt : std::optional(rows.front());
  }

  std::optional<stored::Account> account(const std::string& id) override {
    return parse_first<stored::Account>(
        reader_.run("SELECT record FROM accounts WHERE id = ?", {id}));
  }

  std::optional<stored::Bundle> content(const std::string& digest) override {
    return parse_first<stored::Bundle>(
        reader_.run("SELECT bundle FROM contents WHERE digest = ?", {Blob{digest}}));
  }

  std::optional<stored::Match> match(const std::string& id) override {
    return parse_first<stored::Match>(reader_.run("SELECT record FROM matches WHERE id = ?", {id}));
  }

  std::vector<std::string> unfinished_matches() override {
    return reader_.run("SELECT id FROM matches WHERE finished_at IS NULL");
  }

  std::vector<stored::Entry> latest_entries(const std::string& match) override {
    const char* sql = R"(SELECT entry FROM entries WHERE match = ?1 AND sequence >=
        (SELECT max(sequence) FROM entries WHERE match = ?1 AND whole) ORDER BY sequence)";
    std::vector<stored::Entry> entries;
    for (const auto& row : reader_.run(sql, {match})) entries.push_back(parse<stored::Entry>(row));
    return entries;
  }

 private:
  void put(const stored::Account& account) {
    writer_.run("REPLACE INTO accounts VALUES (?, ?)",
                {account.id(), Blob{account.SerializeAsString()}});
  }

  void put(const TokenWrite& token) {
    writer_.run("INSERT INTO tokens VALUES (?, ?)", {Blob{token.hash}, token.account});
  }

  void put(const ContentWrite& content) {
    writer_.run("INSERT OR IGNORE INTO contents VALUES (?, ?)",
                {Blob{content.digest}, Blob{content.bundle.SerializeAsString()}});
  }

  void put(const stored::Match& match) {
    const std::int64_t over = match.status() == wire::Table::OVER ? 1 : 0;
    writer_.run("REPLACE INTO matches VALUES (?, iif(?, unixepoch(), NULL), ?)",
                {match.id(), over, Blob{match.SerializeAsString()}});
  }

  void put(const EntryWrite& write) {
    const auto& [match, entry] = write;
    writer_.run("INSERT INTO entries VALUES (?, ?, ?, ?)",
                {match, static_cast<std::int64_t>(entry.sequence()), entry.whole() ? 1 : 0,
                 Blob{entry.SerializeAsString()}});
  }

  void put(const MatchErasure& erasure) {
    writer_.run("DELETE FROM matches WHERE id = ?", {erasure.match});
  }

  FolderLock lock_;
  Database writer_;
  Database reader_;
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const fs::path& folder) {
  return std::make_unique<SqliteStore>(folder);
}

}  // namespace othismos
