// The draft: the sides strike out maps, ban heroes and pick their own, all in the open.
#pragma once

#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

struct DraftStep {
  wire::Draft::Kind kind = wire::Draft::STRIKE;
  Side side = Side::first;
};

// Whether the content has a draft, and heroes enough for that many a side.
Verdict check_draft(const Content& content, int heroes);

// The rest need a draft under way.
DraftStep next_step_in(const State& state);
Seat drafter_in(const State& state);
std::vector<std::string> choices_in(const State& state);
std::vector<const ReadyMade*> picks_of(const State& state, Side side);

Verdict check_in_draft(const State& state, Seat seat, const wire::Command& command);
void apply_in_draft(const Play& play, Seat seat, const wire::Command& command);

wire::Draft draft_of(const State& state);
wire::Candidate candidate_of(const State& state, const ReadyMade& ready);

}  // namespace othismos::skirmish
