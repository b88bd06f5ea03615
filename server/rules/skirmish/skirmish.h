// The skirmish as a match sees it: check, apply, prompt and project.
#pragma once

#include "server/rules/prompt.h"
#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

Verdict check(const State& state, Seat seat, const wire::Command& command);

// The command must have passed its check.
void apply(const Play& play, Seat seat, const wire::Command& command);

bool awaits(const State& state, Seat seat);

// For a seat that is awaited.
void offer(const State& state, Seat seat, wire::Prompt& out,
           wire::GetDetails::Part part = wire::GetDetails::WHOLE);

// From what both sides know. Empty unless the seat has units there and the fighting is on.
wire::Danger danger_to(const State& state, Seat seat);

// Adds what has changed since `before`, or everything if there is none.
void project(const State* before, const State& after, Sight sight, wire::Update& update);

// Whether the step shows every audience the same, as most do.
bool in_the_open(const State& before, const State& after, const Cues& cues);

// What the audience learns of a cue, if anything.
std::optional<wire::Cue> redact(const State& state, const wire::Cue& cue, Sight sight);

// The state with all that the side can't know taken out. The AI is given nothing else.
State known_to(const State& state, Side side);

}  // namespace othismos::skirmish
