// The painted map, and what stands on it.
#pragma once

#include "client/link/world_view.h"
#include "client/modules/match/match_module.h"

namespace othismos {

// What each part of the world screen draws from, for one frame.
struct Chart {
  Ui& ui;
  Canvas& canvas;
  const WorldView& view;
  const wire::Table& table;
  const Lore& lore;

  Point at(int place) const {
    return board_window.at(view.place(place).x(), view.place(place).y());
  }
  Point at(const wire::Spot& spot) const {
    return between(at(spot.from()), at(spot.to()), ratio(spot.along(), spot.length()));
  }
  bool ours(const wire::Force& force) const {
    return force.has_side() && force.side() == our_side(table);
  }
  const wire::Force* own() const {
    return table.has_your_seat() ? view.company_of(table.your_seat()) : nullptr;
  }
};

// What the pointer is on. A force comes before a place, and a place before a route.
struct Pointed {
  const wire::Force* force = nullptr;
  std::optional<int> place;
  const wire::Route* route = nullptr;
};

// Where each force's token belongs: side by side, if they share a spot.
std::map<int, Point> token_places(const Chart& chart);
Pointed pointed_on(const Chart& chart, const std::map<int, Point>& tokens);

void paint_land(const Chart& chart);
void paint_journey(const Chart& chart, Point from, const wire::CampaignPrompt::Journey& journey);
void paint_places(const Chart& chart, const std::vector<int>& open, std::optional<int> pointed);
void paint_forces(const Chart& chart, const std::map<int, Point>& tokens);

}  // namespace othismos
