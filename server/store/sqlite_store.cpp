#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <mutex>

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
  CREATE INDEX by_end ON matches (finished_at);
  CREATE TABLE seats (account TEXT, match TEXT, PRIMARY KEY (account, match)) WITHOUT ROWID;
  CREATE TABLE facts (key TEXT PRIMARY KEY, value BLOB NOT NULL);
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

template <typename Message>
std::vector<Message> parse_all(const std::vector<std::string>& rows) {
  std::vector<Message> messages;
  messages.reserve(rows.size());
  for (const std::string& row : rows) messages.push_back(parse<Message>(row));
  return messages;
}

std::optional<std::string> first_of(const std::vector<std::string>& rows) {
  return rows.empty() ? std::nullopt : std::optional(rows.front());
}

// Reads have their own connection, so they never wait for a commit to reach the disk.
class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const fs::path& folder)
      : folder_(folder),
        lock_(folder),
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
    return first_of(read("SELECT account FROM tokens WHERE hash = ?", {Blob{token_hash}}));
  }

  std::optional<stored::Account> account(const std::string& id) override {
    return parse_first<stored::Account>(read("SELECT record FROM accounts WHERE id = ?", {id}));
  }

  std::optional<stored::Bundle> content(const std::string& digest) override {
    return parse_first<stored::Bundle>(
        read("SELECT bundle FROM contents WHERE digest = ?", {Blob{digest}}));
  }

  std::optional<stored::Match> match(const std::string& id) override {
    return parse_first<stored::Match>(read("SELECT record FROM matches WHERE id = ?", {id}));
  }

  std::optional<std::string> fact(const std::string& key) override {
    return first_of(read("SELECT value FROM facts WHERE key = ?", {key}));
  }

  // One that is damaged is left out, so that it stops no other.
  std::vector<stored::Match> unfinished_matches() override {
    std::vector<stored::Match> matches;
    for (const std::string& row : read("SELECT record FROM matches WHERE finished_at IS NULL")) {
      if (!matches.emplace_back().ParseFromString(row)) matches.pop_back();
    }
    return matches;
  }

  std::vector<stored::Match> finished_matches(const std::string& account, int most) override {
    return parse_all<stored::Match>(
        read("SELECT record FROM seats JOIN matches ON id = match WHERE account = ? ORDER BY "
             "finished_at DESC, matches.rowid DESC LIMIT ?",
             {account, most}));
  }

  std::vector<stored::Entry> entries(const std::string& match, std::uint64_t sequence) override {
    const char* sql = R"(SELECT entry FROM entries WHERE match = ?1 AND sequence >=
      (SELECT max(sequence) FROM entries WHERE match = ?1 AND sequence <= ?2 AND whole)
      ORDER BY sequence)";
    return parse_all<stored::Entry>(read(sql, {match, static_cast<std::int64_t>(sequence)}));
  }

  std::optional<stored::Entry> last_entry(const std::string& match) override {
    return parse_first<stored::Entry>(
        read("SELECT entry FROM entries WHERE match = ? ORDER BY sequence DESC LIMIT 1", {match}));
  }

  std::vector<stored::Entry> journal(const std::string& match) override {
    return parse_all<stored::Entry>(own_connection().run(
        "SELECT entry FROM entries WHERE match = ? ORDER BY sequence", {match}));
  }

  void back_up(const fs::path& folder) override {
    if (!fs::create_directories(folder))
      throw std::runtime_error(folder.string() + " exists already");
    fs::permissions(folder, fs::perms::owner_all);
    // Under another name until it is whole, so that half a backup is never taken for one.
    own_connection().run("VACUUM INTO ?", {(folder / "unfinished").string()});
    fs::rename(folder / "unfinished", folder / "othismos.db");
  }

  void cut_short() override { stopping_ = true; }

 private:
  Database own_connection() {
    Database database(folder_ / "othismos.db");
    database.stop_when(stopping_);
    return database;
  }

  std::vector<std::string> read(const char* sql,
                                std::initializer_list<Database::Argument> arguments = {}) {
    const std::scoped_lock lock(reading_);
    return reader_.run(sql, arguments);
  }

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
    const bool over = match.status() == wire::Table::OVER;
    writer_.run(R"(INSERT INTO matches VALUES (?1, iif(?2, unixepoch(), NULL), ?3) ON CONFLICT DO
      UPDATE SET record = ?3, finished_at = coalesce(finished_at, excluded.finished_at))",
                {match.id(), over ? 1 : 0, Blob{match.SerializeAsString()}});
    for (const stored::Seat& seat : match.seats()) {
      if (over && !seat.account().empty())
        writer_.run("INSERT OR IGNORE INTO seats VALUES (?, ?)", {seat.account(), match.id()});
    }
  }

  void put(const FactWrite& fact) {
    if (fact.value) {
      writer_.run("REPLACE INTO facts VALUES (?, ?)", {fact.key, Blob{*fact.value}});
    } else {
      writer_.run("DELETE FROM facts WHERE key = ?", {fact.key});
    }
  }

  void put(const Revocation& revocation) {
    writer_.run("DELETE FROM tokens WHERE account = ?", {revocation.account});
    if (!revocation.erase) return;
    writer_.run("DELETE FROM accounts WHERE id = ?", {revocation.account});
    writer_.run("DELETE FROM seats WHERE account = ?", {revocation.account});
  }

  void put(const Purge& purge) {
    for (const std::string& id : writer_.run(
             "SELECT id FROM matches WHERE finished_at < unixepoch() - 86400 * ?", {purge.days}))
      put(MatchErasure{id});
    writer_.run("DELETE FROM seats WHERE match NOT IN (SELECT id FROM matches)");
  }

  void put(const EntryWrite& write) {
    writer_.run("INSERT INTO entries VALUES (?, ?, ?, ?)",
                {write.match, write.sequence, write.whole ? 1 : 0, Blob{write.bytes}});
  }

  void put(const MatchErasure& erasure) {
    writer_.run("DELETE FROM matches WHERE id = ?", {erasure.match});
    writer_.run("DELETE FROM entries WHERE match = ?", {erasure.match});
  }

  fs::path folder_;
  FolderLock lock_;
  Database writer_;
  Database reader_;
  std::mutex reading_;
  std::atomic<bool> stopping_ = false;
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const fs::path& folder) {
  return std::make_unique<SqliteStore>(folder);
}

}  // namespace othismos
