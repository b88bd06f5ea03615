// A company's way through the streets. Its heroes follow their leader along it in file.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "client/paint/geometry.h"
#include "proto/wire.h"

namespace othismos {

// The leader between two cells.
struct Footstep {
  int from = 0;
  int to = 0;
  float share = 0;
};

// One of the file. Places are in tiles, from the map's top left corner.
struct Marcher {
  Point at;
  bool leftward = false;
};

class Procession {
 public:
  // The leader stands on the last of these cells, and the others along the rest.
  explicit Procession(const std::vector<int>& cells);

  // The path begins at end().
  void walk(const google::protobuf::RepeatedField<int>& path);
  void advance(float tiles);

  // Where the leader is, or will be.
  int end() const { return way_.back(); }
  int steps_left() const { return static_cast<int>(way_.size()) - 1 - static_cast<int>(along_); }
  // Nothing while it stands still.
  std::optional<Footstep> footstep() const;
  // In tiles, so that the feet keep time with the ground.
  float walked() const { return walked_; }
  // From 0 while it walks, up to 1 a moment after it has stopped.
  float ease() const { return steps_left() > 0 ? 0 : eased(rested_); }
  // The leader is 0.
  Marcher marcher(int place_in_file, int columns) const;

 private:
  std::deque<int> way_;  // A few cells behind the leader, and all that are to come.
  float along_ = 0;      // The leader's place in those.
  float walked_ = 0;
  float rested_ = 1;  // In tiles that it could have walked.
};

// Some cells that can be walked on and that lead up to `cell`, from the town's outskirts if they
// can.
std::vector<int> way_up_to(int cell, const wire::Stay& stay, const wire::Ground& ground);

}  // namespace othismos
