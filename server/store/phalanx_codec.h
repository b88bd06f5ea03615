// A phalanx battle to and from the journal.
#pragma once

#include "proto/stored.h"
#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

void encode_character(const Character& character, stored::Character& out);
Shared<Character> decode_character(const Content& content, const stored::Character& in);

// Writes what has changed since `before`, or everything if there is none.
void record(const State* before, const State& after, stored::Entry& entry);

// Brings a state, empty at first, up to an entry.
void fold(const Content& content, const stored::Entry& entry, State& state);

}  // namespace othismos::phalanx
