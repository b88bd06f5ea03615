// What each part of the phalanx screen draws from, for one frame. The viewer's side is on the left.
#pragma once

#include "client/link/phalanx_view.h"
#include "client/modules/match/match_module.h"

namespace othismos {

constexpr float rank_width = 72;
constexpr float file_height = 70;

struct Stage {
  Ui& ui;
  Canvas& canvas;
  const PhalanxView& view;
  const wire::Table& table;
  const Lore& lore;
  const std::map<int, Point>& spots;  // Of the men who are shown, as they walk to their places.

  int side() const { return our_side(table) == 0 ? 0 : 1; }
  bool ours(int man) const { return view.character(man).side() == side(); }
  Point spot(int man) const { return spots.contains(man) ? spots.at(man) : Point(-100, -100); }

  // Where a file meets the one opposite.
  Point seam(int file) const {
    const int ahead = side() == 0 ? view.shift(file) : -view.shift(file);
    return board_window.centre() +
           Point(rank_width * ratio(ahead, 1),
                 file_height * ratio(2 * file + 1 - view.pitch.files(), 2) + 2);
  }

  Point place(bool of_ours, int file, int rank) const {
    return seam(file) + Point(38 + rank_width * ratio(rank, 1), 0) * (of_ours ? -1.F : 1.F);
  }

  // The bench behind our line has six rows for the queue, and two for the reserve.
  static Point bench(bool reserve, int index) {
    return board_window.at(104 - 66 * (index % 2), (reserve ? 472 : 52) + 64 * (index / 2));
  }

  static Box reach_of(Point spot) {
    return {spot.x - rank_width / 2, spot.y - file_height / 2, rank_width, file_height};
  }
  std::optional<int> man_under_pointer() const;
};

// Where each man should stand. The bench is shown only for a side that is being drawn up.
std::map<int, Point> places_on(const Stage& stage, bool with_bench);

}  // namespace othismos
