// The steps of matches, and the content that they are steps in. What is damaged throws
// std::runtime_error.
#pragma once

#include <functional>
#include <limits>

#include "proto/stored.h"
#include "server/store/ids.h"
#include "server/store/sql.h"

namespace othismos {

constexpr std::uint64_t latest_entry = std::numeric_limits<std::int64_t>::max();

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

// The digests that are stored for a match's content: its own, and then each of its mods'.
std::vector<std::string> parts_of_content(const std::string& content);

class Journal {
 public:
  explicit Journal(Sql& sql) : sql_(sql) {}

  std::optional<stored::Bundle> content(const std::string& digest);
  void keep_content(const std::string& digest, const stored::Bundle& bundle);

  void append(const EntryWrite& entry);
  // From the last whole entry that is not after `sequence`, to the end. Some after `until` may be
  // left out.
  std::vector<stored::Entry> entries(const MatchId& match, std::uint64_t sequence,
                                     std::uint64_t until = latest_entry);
  // Gives all that is kept, in order. That begins late if the match outgrew its bound.
  void read_through(const MatchId& match, const std::function<void(const stored::Entry&)>& take);

 private:
  Sql& sql_;
};

}  // namespace othismos
