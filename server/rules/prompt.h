#pragma once

#include "proto/wire.h"
#include "server/rules/values.h"

namespace othismos {

// The legal options of a seat that is awaited. Each mode's `offer` fills them in where they lie,
// so that a server can make them in an arena.
wire::Prompt prompt_for(const auto& state, Seat seat) {
  wire::Prompt prompt;
  offer(state, seat, prompt);
  return prompt;
}

}  // namespace othismos
