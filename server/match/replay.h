// A match's past, told again from its journal.
#pragma once

#include "server/match/match.h"
#include "server/match/outbox.h"
#include "server/store/tables/journal.h"

namespace othismos {

stored::Bundle encode(const Bundle& bundle);
Bundle bundle_of(const stored::Bundle& kept);

// What a replay's track holds of the match's latest step.
wire::Update latest_of(const Match& match, Side side);

// The step at which a recap begins, when that one is the latest.
std::uint64_t recap_start(std::uint64_t present);
// The last steps up to `present`, as that side saw them, from entries that reach back to the start.
// Its player has seen those up to `seen`.
wire::Recap recap_of(const Match::EditionPointer& edition, const stored::Match& record,
                     std::span<const stored::Entry> entries, std::uint64_t present,
                     std::uint64_t seen, Side side);

// Gives `take` each step from the first, until it returns false. Returns whether it was given them
// all: a match may have outgrown its journal's bound, and lost its first steps.
bool retrace(const Match::EditionPointer& edition, const stored::Match& record, Journal& journal,
             const std::function<bool(const Match&, const stored::Entry&)>& take);
// Null if there is no such step.
Activity::Pointer position_at(const Match::EditionPointer& edition, const stored::Match& record,
                              Journal& journal, std::uint64_t sequence);
// A Past that ends at that step. It has no updates if they would be too large.
FrameBytes past_frame_of(const Match::EditionPointer& edition, const stored::Match& record,
                         Journal& journal, std::uint64_t last, Sight sight);
// The bytes of a finished match's replay file. Nothing if it was too long to have one.
std::optional<std::string> replay_file_of(const Match::EditionPointer& edition,
                                          const stored::Match& record, Journal& journal);

}  // namespace othismos
