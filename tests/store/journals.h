// Matches and journals for the tests of the stores.
#pragma once

#include "server/store/store.h"
#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {

// Random bytes do not compress.
inline EntryWrite entry_of(int sequence, bool whole, int random_size = 0) {
  stored::Entry entry;
  entry.mutable_command()->set_match(to_hex(random_bytes(random_size)));
  entry.set_sequence(sequence);
  entry.set_whole(whole);
  return {{"match"}, entry};
}

inline stored::Match match_named(const std::string& id, wire::Table::Status status) {
  stored::Match match;
  match.set_id(id);
  match.set_status(status);
  return match;
}

inline void write_steps(Store& store, int steps, int random_size) {
  store.commit([&](Tables& tables) {
    tables.matches.save(match_named("match", wire::Table::PLAYING));
    for (int step = 1; step <= steps; ++step)
      tables.journal.append(entry_of(step, step % 100 == 1, random_size));
  });
}

inline std::vector<std::uint64_t> sequences_kept(Tables& tables, const MatchId& match = {"match"}) {
  std::vector<std::uint64_t> kept;
  tables.journal.read_through(match,
                              [&](const stored::Entry& one) { kept.push_back(one.sequence()); });
  return kept;
}

inline void set_a_fact(Tables& tables) { tables.facts.set("key", "value"); }
inline std::optional<std::string> the_fact(Tables& tables) { return tables.facts.get("key"); }

}  // namespace othismos
