// Where everything stands, in cells: one is a rank wide and a file high. The origin is the middle
// of the ground, and the viewer's side is on its left.
#pragma once

#include <optional>
#include <vector>

#include "client/link/phalanx_view.h"
#include "client/paint/geometry.h"

namespace othismos {

// Of the men who are shown, by their ids.
using Footholds = std::map<int, Point>;

// Behind our line while it is being drawn up: the queue, and under it the reserve.
struct ReserveBench {
  static constexpr float label_height = 0.45F;

  int queued = 0;
  int reserved = 0;

  int columns() const { return queued > 4 ? 4 : 2; }
  Box box() const;
  // One of its two parts, with the label at its head.
  Box part(bool reserve) const;
  Point place(bool reserve, int index) const;
};

struct FilePost {
  int file = 0;
  int rank = 0;
};

struct LineUp {
  const PhalanxView& view;
  int side = 0;

  int files() const;
  bool ours(int man) const { return view.character(man).side() == side; }
  const wire::Wall& wall(bool of_ours) const { return view.walls.at(of_ours ? side : 1 - side); }
  bool leads(int man) const {
    const wire::Wall& his = wall(ours(man));
    return his.has_leader() && his.leader() == man;
  }

  // Where a file meets the one opposite.
  Point seam(int file) const;
  Point place(bool of_ours, int file, int rank) const;
  Footholds footholds(const std::optional<ReserveBench>& bench = {}) const;
  // Those who queue behind the lines.
  Footholds waiting() const;
  // Nothing for a man who is in no file.
  std::optional<FilePost> post(int man) const;

  // What our side gains in that file, or below 0 what theirs does.
  int pressure(int file) const { return view.lane(file).pressure() * (side == 0 ? 1 : -1); }
  // Null if that side has not the men for one there.
  const wire::ShoveOption* shove(bool of_ours, int file) const;
  // Those of which there is something to tell: a shove, pressure or a feature.
  std::vector<int> gauged_files() const;
  // The one of those whose seam is at that point.
  std::optional<int> gauge_at(Point at) const;
};

inline Box cell_around(Point place) { return Box::around(place, 1); }
std::optional<int> man_at(const Footholds& footholds, Point at);
// The index of the nearest that lies that way, if any does.
std::optional<int> nearest_towards(const std::vector<Point>& places, Point from, Point way);

}  // namespace othismos
