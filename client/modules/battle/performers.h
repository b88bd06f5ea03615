// The units on the board: each one's figure, where it stands and how it is posed.
#pragma once

#include "client/modules/battle/acting.h"
#include "client/modules/battle/field.h"
#include "client/modules/common/figures.h"

namespace othismos {

struct Performer {
  int id = 0;
  Act act;
  FigurePointer figure;
  Stance stance;
  Point base;           // Its middle.
  Box body;             // About what it covers, standing.
  float girth = 1;      // Of its base, where a man's is 1.
  bool active = false;  // It has the turn, or is being placed.

  bool fallen() const { return act.life <= 0; }
  Point chest() const { return body.at(body.width / 2, body.height * 0.45F); }
  Point crown() const { return body.at(body.width / 2, 0); }
};

using Performers = std::vector<Performer>;

// About what it covers, standing there.
Box body_of(const Figure& figure, const wire::Sheet& sheet, const Board& board, Point feet);

Performer performer_for(const BattleField& field, int id, const Act& act);
// Null for one who is not on the board.
const Performer* performer_in(const Performers& performers, int id);

void paint_performer(const BattleField& field, const Performer& performer, float opacity);

// Just over the head of a unit at rest.
Point spot_over(const BattleField& field, int unit);

}  // namespace othismos
