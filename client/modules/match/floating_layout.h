// A match whose stage fills the window, with the other parts floating over its edges.
#pragma once

#include "client/modules/match/match_layout.h"

namespace othismos {

// Whether the window has room for it. With larger text the parts are docked beside the stage.
bool has_room_to_float(const View& view);
// The part of the stage between the panels along its top and those along its bottom. If the parts
// are docked, that is all of it.
Box clear_part_of(const View& view, Box stage);
// The box that a floating page's stage will have. If the parts are docked, it is a near guess.
Box expected_stage(const View& view);
// How far the panels at either side reach into the clear part. It is 0 if they are docked.
float side_panels_reach(const View& view);

// A round button; or where the parts are docked, a small plain one.
Element order_button(const View& view, std::string name, std::string drawing, Button look,
                     Callback press);

// The words of the panel at the top left.
struct MatchHeading {
  std::string title;
  std::string subtitle;
  std::string status;
  std::string score;
  Element clock;
  Element middle;
};

Element float_match(const View& view, const MatchHeading& heading, MatchParts parts);

}  // namespace othismos
