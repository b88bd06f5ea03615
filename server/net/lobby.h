// Making matches, and finding a table to share, within the server's limits.
#pragma once

#include "server/net/request.h"

namespace othismos {

// These three are steps of the request.
Verdict create_match(Request& request, const wire::CreateMatch& plan);
// The origin must be a step of that duel at which play goes on.
Verdict try_from(Request& request, const wire::TryFrom& origin, const stored::Match& past,
                 const Match::EditionPointer& edition);
Verdict rematch(Request& request, const stored::Match& past);

}  // namespace othismos
