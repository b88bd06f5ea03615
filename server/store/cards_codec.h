// A game of cards to and from the journal.
#pragma once

#include "proto/stored.h"
#include "server/rules/cards/cards.h"

namespace othismos::cards {

stored::CardGame encode(const State& state);
State decode(const Content& content, const stored::CardGame& in);

inline void record(const State*, const State& after, stored::Entry& entry) {
  *entry.mutable_cards() = encode(after);
}

inline void fold(const Content& content, const stored::Entry& entry, State& state) {
  state = decode(content, entry.cards());
}

}  // namespace othismos::cards
