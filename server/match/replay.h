// A match's past, told again from its journal.
#pragma once

#include "server/match/match.h"

namespace othismos {

stored::Bundle encode(const Bundle& bundle);
Bundle bundle_of(const stored::Bundle& kept);

// The entries run from a whole one that is not after `since`.
wire::Recap recap_of(const Match::EditionPointer& edition, const stored::Match& record,
                     std::span<const stored::Entry> entries, std::uint64_t since, Side side);

// Of a finished match, from all its entries.
wire::Replay replay_of(const Match::EditionPointer& edition, const stored::Match& record,
                       std::span<const stored::Entry> entries);

struct Audit {
  int rolls = 0;
  bool replayed = false;  // It was played again. If not, only its list of rolls was checked.
};

// Throws std::runtime_error at the first thing that is not as the dice and the rules would have it.
Audit audit(const wire::Replay& replay);

}  // namespace othismos
