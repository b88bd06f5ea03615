// Places on a board that allies point out to each other.
#pragma once

#include <optional>
#include <string>

#include "client/paint/geometry.h"
#include "proto/wire.h"

namespace othismos {

// A board's name is its kind, such as "town", and then anything that tells it from others of that
// kind. `extent` is where the whole board lies. Nothing if the point is off it.
std::optional<wire::Mark> mark_at(Point point, Box extent, const std::string& board);

class Ping {
 public:
  // Returns whether the mark is for that board.
  bool hear(const wire::Mark& mark, const std::string& board);
  void update(float seconds) { seconds_left_ -= seconds; }
  void forget() { seconds_left_ = 0; }

  // Nothing once it has faded, or if another board is shown. One that is off the stage shows at the
  // edge, on its side.
  std::optional<Point> place(const std::string& board, Box extent, Box stage) const;
  const std::string& sender() const { return mark_.name(); }

 private:
  wire::Mark mark_;
  std::string board_;
  float seconds_left_ = 0;
};

}  // namespace othismos
