// The best thing to do from a tile.
#pragma once

#include "server/ai/skirmish/worth.h"

namespace othismos::skirmish {

struct Choice {
  Command command;
  int worth = 0;

  // Keeps the better. `write` fills in the command, and is called only if it is the better.
  void consider(int offered, const auto& write) {
    if (offered <= worth) return;
    worth = offered;
    command.Clear();
    write(command);
  }
};

void write_deed(Command& command, const Talent& deed, int cell);

void consider_attacks(const Mind& mind, Tile from, Choice& best);

// A quick deed leaves the turn's action unspent.
enum class Pace { action, quick };

// The rest are for the tile where the active unit stands.
void consider_deeds(const Mind& mind, Pace pace, Choice& best);
void consider_powers(const Mind& mind, Choice& best);
void consider_gear(const Mind& mind, Choice& best);
void consider_waiting(const Mind& mind, Choice& best);

}  // namespace othismos::skirmish
