// Checks a replay against its dice and the rules.
#pragma once

#include "proto/wire.h"

namespace othismos {

struct Audit {
  int rolls = 0;
  bool replayed = false;  // It was played again. If not, only its list of rolls was checked.
};

// Throws std::runtime_error at the first thing that is not as the dice and the rules would have it.
Audit audit(const wire::Replay& replay);

}  // namespace othismos
