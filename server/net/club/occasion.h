// What a commit needs to know of the server, to make a match by itself.
#pragma once

#include "server/match/match.h"
#include "server/store/moment.h"

namespace othismos {

struct Occasion {
  Match::EditionPointer edition;
  Moment now;
  Moment no_show;  // For which a tournament waits.
};

}  // namespace othismos
