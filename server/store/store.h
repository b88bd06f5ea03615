// All that the server keeps. The interface is narrow so that another database can stand behind it.
#pragma once

#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <variant>

#include "proto/stored.h"

namespace othismos {

struct TokenWrite {
  std::string hash;
  std::string account;
};

struct ContentWrite {
  std::string digest;
  stored::Bundle bundle;
};

// Serialised at once, while the entry is still in the cache.
struct EntryWrite {
  EntryWrite(std::string id, const stored::Entry& entry)
      : match(std::move(id)),
        sequence(static_cast<std::int64_t>(entry.sequence())),
        whole(entry.whole()),
        bytes(entry.SerializeAsString()) {}

  std::string match;
  std::int64_t sequence;
  bool whole;
  std::string bytes;
};

// For a table that everyone left before it began.
struct MatchErasure {
  std::string match;
};

// A small thing that is looked up by its name: who has a login, a ban, the running time.
struct FactWrite {
  std::string key;
  std::optional<std::string> value;  // Nothing erases it.
};

// Revokes an account's tokens, and may erase the account too.
struct Revocation {
  std::string account;
  bool erase = false;
};

// Erases the matches that finished more than so many days ago.
struct Purge {
  int days = 0;
};

using Write = std::variant<stored::Account, TokenWrite, ContentWrite, stored::Match, EntryWrite,
                           MatchErasure, FactWrite, Revocation, Purge>;

// Failures throw std::runtime_error. One thread may commit while others read.
class Store {
 public:
  virtual ~Store() = default;

  // A store that isn't keeps accounts only, and commits without waiting.
  virtual bool durable() const = 0;

  // All or nothing, and on the disk before it returns.
  virtual void commit(const std::vector<Write>& writes) = 0;

  virtual std::optional<std::string> owner_of(const std::string& token_hash) = 0;
  virtual std::optional<stored::Account> account(const std::string& id) = 0;
  virtual std::optional<stored::Bundle> content(const std::string& digest) = 0;
  virtual std::optional<stored::Match> match(const std::string& id) = 0;
  virtual std::optional<std::string> fact(const std::string& key) = 0;
  virtual std::vector<stored::Match> unfinished_matches() = 0;
  // Those in which the account had a seat, the latest first.
  virtual std::vector<stored::Match> finished_matches(const std::string& account, int most) = 0;
  // From the last whole entry that is not after `sequence`, to the end.
  virtual std::vector<stored::Entry> entries(const std::string& match, std::uint64_t sequence) = 0;
  virtual std::optional<stored::Entry> last_entry(const std::string& match) = 0;

  // These two may take long, and hold up no other read meanwhile.
  virtual std::vector<stored::Entry> journal(const std::string& match) = 0;
  // Fills a new folder with all that has been committed, so that a store can be opened on it.
  virtual void back_up(const std::filesystem::path& folder) = 0;
  // Makes them fail at once, now and from now on.
  virtual void cut_short() {}
};

constexpr std::uint64_t latest_entry = std::numeric_limits<std::int64_t>::max();

std::unique_ptr<Store> open_memory_store();

// Refuses a folder that another server is using, or that a newer version wrote.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder);

}  // namespace othismos
