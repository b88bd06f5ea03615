// The streets, with all who stand in them.
#pragma once

#include "client/modules/ground/ground.h"
#include "client/modules/town/town_model.h"
#include "client/ui/element.h"

namespace othismos {

// It is good for one frame.
struct TownBoard {
  const TownModel& model;
  const WorldView& world;
  const wire::Stay& stay;
  const wire::Ground& ground;
  const Lore& lore;
  const wire::Table& table;
  std::optional<int> own;  // The player's company.

  // Where the company of the stay is, or will be once it has walked.
  int here() const;
  // A town that is too large for the stage shows what is chosen, or else that company.
  Board placed(Box stage) const;
  // "cell:N", "fixture:N" and "company:N".
  std::vector<Spot> spots(Box stage) const;
  void paint(Canvas& canvas, Box stage, float time) const;
};

}  // namespace othismos
