// The phalanx battle as a match sees it: check, apply, prompt and project.
#pragma once

#include "server/rules/phalanx/state.h"
#include "server/rules/prompt.h"
#include "server/rules/refusal.h"

namespace othismos::phalanx {

Verdict check(const State& state, Seat seat, const wire::Command& command);

// The command must have passed its check.
void apply(const Play& given, Seat seat, const wire::Command& command);

bool awaits(const State& state, Seat seat);

// For a seat that is awaited.
void offer(const State& state, Seat seat, wire::Prompt& out);

// Adds what has changed since `before`, or everything if there is none.
void project(const State* before, const State& after, Sight sight, wire::Update& update);

// The state that a checked plan would leave, were the other side's not yet in.
State with_plan(const State& state, Seat seat, const Command::Array& array);

std::optional<wire::Cue> redact(const State& state, const wire::Cue& cue, Sight sight);

// The state with all that the side can't know taken out. The AI is given nothing else.
State known_to(const State& state, Side side);

}  // namespace othismos::phalanx
