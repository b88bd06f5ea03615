// All that the server keeps. The interface is narrow so that another database can stand behind it.
#pragma once

#include <filesystem>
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

struct EntryWrite {
  std::string match;
  stored::Entry entry;
};

// For a table that everyone left before it began.
struct MatchErasure {
  std::string match;
};

using Write = std::variant<stored::Account, TokenWrite, ContentWrite, stored::Match, EntryWrite,
                           MatchErasure>;

// Failures throw std::runtime_error. One thread may commit while another reads.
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
  virtual std::vector<std::string> unfinished_matches() = 0;

  // From the last whole entry on.
  virtual std::vector<stored::Entry> latest_entries(const std::string& match) = 0;
};

std::unique_ptr<Store> open_memory_store();

// Refuses a folder that another server is using, or that a newer version wrote.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder);

}  // namespace othismos
