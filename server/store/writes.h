// Each change that a store can commit.
#pragma once

#include <chrono>
#include <optional>
#include <variant>

#include "proto/stored.h"
#include "server/store/ids.h"

namespace othismos {

// Of the server's running time, so that an outage is charged to nobody.
using Moment = std::chrono::milliseconds;
constexpr Moment no_deadline = Moment::max();

// An account keeps only so many: those that were written last.
constexpr int most_tokens = 64;

struct TokenWrite {
  std::string hash;
  AccountId account;
};

struct Revocation {
  AccountId account;
  std::string spared;  // The hash of the one token that stays, if any does.
};

struct AccountErasure {
  AccountId account;
};

// A small thing that is looked up by its name, such as a ban or the running time.
struct FactWrite {
  std::string key;
  std::optional<std::string> value;  // Nothing erases it.
};

struct ContentWrite {
  std::string digest;
  stored::Bundle bundle;
};

// Serialised at once, while the entry is still in the cache.
struct EntryWrite {
  EntryWrite(MatchId id, const stored::Entry& entry)
      : match(std::move(id)),
        sequence(static_cast<std::int64_t>(entry.sequence())),
        whole(entry.whole()),
        bytes(entry.SerializeAsString()) {}

  MatchId match;
  std::int64_t sequence;
  bool whole;
  std::string bytes;
};

// An unfinished match leaves the server's memory, until that moment or until someone asks for it.
struct Sleep {
  MatchId match;
  Moment wake_at = no_deadline;
};

struct Waking {
  MatchId match;
};

struct MatchErasure {
  MatchId match;
};

// Gives some of the space that erasures have freed back to the system.
struct Shrinking {};

using Write =
    std::variant<stored::Account, TokenWrite, Revocation, AccountErasure, FactWrite, ContentWrite,
                 stored::Match, EntryWrite, Sleep, Waking, MatchErasure, Shrinking>;

}  // namespace othismos
