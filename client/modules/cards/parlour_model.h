// What a quick game of cards is to be, and who is waiting for one.
#pragma once

#include "proto/wire.h"

namespace othismos {

struct ParlourModel {
  int rules = 0;  // Of the rule sets.
  int skill = 1;  // From 0 for the easy AI.

  // It starts at once, and is private.
  wire::ClientFrame game_with_ai() const;
  wire::ClientFrame open_table() const;
};

// Those of a listing at which another player waits for a game of cards.
std::vector<wire::Table> card_tables_in(const wire::List<wire::Table>& listed);

}  // namespace othismos
