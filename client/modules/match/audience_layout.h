// The screen of one who only watches: a side at each top corner, and the graph along the foot.
#pragma once

#include "client/modules/match/floating_layout.h"

namespace othismos {

struct AudienceParts {
  std::array<Element, 2> plates;  // The left, and the right.
  std::array<Element, 2> rosters;
  std::string lead;  // Who is ahead.
  bool stage_floats = false;
  bool clean = false;  // With no buttons, cards or notices, for a stream.
};

// The window must have room to float.
Element lay_out_for_audience(const View& view, const MatchHeading& heading, MatchParts parts,
                             const AudienceParts& sides);

}  // namespace othismos
