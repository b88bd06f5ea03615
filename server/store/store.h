// All that the server keeps, in three narrow parts so that another database can stand behind them.
// Failures throw std::runtime_error. One thread may commit while others read.
#pragma once

#include <filesystem>
#include <functional>
#include <limits>
#include <memory>

#include "server/store/writes.h"

namespace othismos {

class AccountStore {
 public:
  virtual ~AccountStore() = default;

  virtual std::optional<AccountId> owner_of(const std::string& token_hash) = 0;
  virtual std::optional<stored::Account> account(const AccountId& id) = 0;
  // Those whose login has that likeness.
  virtual std::vector<AccountId> claimants(const std::string& likeness) = 0;
  // Those with it in their login, their name or a former name.
  virtual std::vector<AccountId> bearers(const std::string& likeness, int most) = 0;
  virtual std::optional<std::string> fact(const std::string& key) = 0;
  virtual std::vector<std::string> fact_keys(const std::string& prefix) = 0;
};

// Which matches there are, and who sits in them.
class Directory {
 public:
  virtual ~Directory() = default;

  virtual std::optional<stored::Match> match(const MatchId& id) = 0;
  virtual std::vector<MatchId> unfinished_of(const AccountId& account) = 0;
  // The latest first.
  virtual std::vector<MatchId> finished_of(const AccountId& account, int most) = 0;
  // Sleepers that are to wake by then. What was awake when the store was last closed is due at 0.
  virtual std::vector<MatchId> due(Moment by, int most) = 0;
  virtual int sleepers() = 0;
  // Those that finished more than so many days ago.
  virtual std::vector<MatchId> expired(int days, int most) = 0;
};

constexpr std::uint64_t latest_entry = std::numeric_limits<std::int64_t>::max();

// The steps of matches, and the content that they are steps in.
class JournalStore {
 public:
  virtual ~JournalStore() = default;

  virtual std::optional<stored::Bundle> content(const std::string& digest) = 0;
  // From the last whole entry that is not after `sequence`, to the end.
  virtual std::vector<stored::Entry> entries(const MatchId& match, std::uint64_t sequence) = 0;
  // Of an unfinished match.
  virtual std::optional<stored::Entry> last_entry(const MatchId& match) = 0;
  // Gives all that is kept, in order. That begins late if the match outgrew its bound. It may take
  // long, and holds up no other read meanwhile.
  virtual void read_through(const MatchId& match,
                            const std::function<void(const stored::Entry&)>& take) = 0;
};

class Store : public AccountStore, public Directory, public JournalStore {
 public:
  // A store that isn't keeps accounts only, and commits without waiting.
  virtual bool durable() const = 0;
  virtual std::uintmax_t free_bytes() = 0;

  // All or nothing, and on the disk before it returns. It waits out another program's lock.
  virtual void commit(const std::vector<Write>& writes) = 0;

  // Makes that wait and any long read fail at once, now and from now on.
  virtual void cut_short() {}
};

std::unique_ptr<Store> open_memory_store();

// Refuses a folder that another server is using, that a newer version wrote, or that has lost its
// database.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder);

}  // namespace othismos
