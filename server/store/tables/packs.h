// A journal's older entries are kept in packs: long runs, compressed together. Each pack begins
// with a whole entry.
#pragma once

#include "server/store/tables/journal.h"

namespace othismos {

constexpr std::int64_t entries_in_a_pack = 1000;
// A match that outgrows this loses its oldest packs, and so its replay. It plays on.
constexpr std::int64_t most_packed_bytes = 4 << 20;

// For a match under way. What a restart or a recap would read stays loose. Returns whether
// there was enough for a pack.
bool pack_older_entries(Sql& sql, const MatchId& match);
void pack_all_entries(Sql& sql, const MatchId& match);
void drop_oldest_packs(Sql& sql, const MatchId& match);

// Gives the entries, packed and loose, from the pack that holds that sequence on. No pack is opened
// that begins after `until`.
void read_entries(Sql& sql, const MatchId& match, std::int64_t sequence, std::int64_t until,
                  const std::function<void(const stored::Entry&)>& take);

}  // namespace othismos
