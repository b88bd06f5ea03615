// The few moves of each kind that are worth trying out.
#pragma once

#include "server/ai/phalanx/appraisal.h"

namespace othismos::phalanx {

struct Move {
  wire::Act act;
  std::optional<int> shove;  // The file, in place of an act.
};

enum class Breadth { narrow, wide };

// Of those acts and shoves. It is empty only if both are.
std::vector<Move> shortlist(const State& state, const Appraisal& now,
                            const std::vector<wire::Act>& acts, std::vector<int> shoves,
                            Breadth breadth);

}  // namespace othismos::phalanx
