// What flies, flashes and floats over the board.
#pragma once

#include "client/modules/battle/field.h"
#include "client/modules/battle/scene.h"

namespace othismos {

void paint_effect(const Field& field, const Scene::Beat& beat);

// Words that rise from a unit and fade.
class Cries {
 public:
  void add(int cell, const std::string& words, Colour colour);
  void update(float seconds);
  void paint(Canvas& canvas, const Board& board) const;

 private:
  struct Cry {
    int cell;
    std::string words;
    Colour colour;
    float seconds;  // Under 0 while it waits for the one before.
  };
  std::vector<Cry> cries_;
};

}  // namespace othismos
