// What the bots were shown and what was acknowledged to them, as lines to check against the
// journal:
//   shown MATCH SEQUENCE SIDE DIGEST    the side is - for a spectator
//   acked MATCH SEAT COMMAND            serialised, in hex
#pragma once

#include <ostream>

#include "client/link/link.h"

namespace othismos {

std::string digest_of(const MatchView& view);

void note_view(std::ostream& lines, const Feed& feed);
void note_acknowledgement(std::ostream& lines, const Feed& feed, const wire::Command& command);

}  // namespace othismos
