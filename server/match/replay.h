// A match's past, told again from its journal.
#pragma once

#include "server/match/match.h"
#include "server/store/store.h"

namespace othismos {

stored::Bundle encode(const Bundle& bundle);
Bundle bundle_of(const stored::Bundle& kept);

// What a replay's track holds of the match's latest step.
wire::Update latest_of(const Match& match, Side side);

// The entries run from a whole one that is not after `since`.
wire::Recap recap_of(const Match::EditionPointer& edition, const stored::Match& record,
                     std::span<const stored::Entry> entries, std::uint64_t since, Side side);

// The bytes of a finished match's replay file. Nothing if it was too long to have one.
std::optional<std::string> replay_file_of(const Match::EditionPointer& edition,
                                          const stored::Match& record, JournalStore& journal);

}  // namespace othismos
