// The streets, with all who stand in them.
#pragma once

#include "client/modules/ground/ground.h"
#include "client/modules/town/streets.h"
#include "client/modules/town/town_model.h"
#include "client/ui/element.h"

namespace othismos {

// It is good for one frame.
struct TownBoard {
  const TownModel& model;
  const WorldView& world;
  const wire::Stay& stay;
  const Streets& streets;
  const Lore& lore;
  const wire::Table& table;
  std::optional<int> own;  // The player's company.
  std::function<Box(Box stage)> clear_part;
  float time = 0;
  bool still = false;

  int columns() const { return std::max(1, streets.ground.width()); }
  bool in_streets(const wire::Force& force) const;
  // Where the company of the stay is, or will be once it has walked.
  int here() const;
  // One of a company's heroes. Until it has a procession they stand on that cell.
  Marcher marcher(int company, int cell, int place_in_file) const;
  // What the camera is to follow, in tiles: whoever is chosen, or else that company.
  Point interest() const;

  Board placed(Box stage) const;
  // That of whoever is drawn there, or else of the ground.
  std::optional<int> cell_at(Box stage, Point point) const;
  // "cell:N", "fixture:N" and "company:N".
  std::vector<Spot> spots(Box stage) const;
  void paint(Canvas& canvas, Box stage) const;
};

}  // namespace othismos
