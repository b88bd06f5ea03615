// The replays that were last asked for. After a match that many watched, many ask for the same.
#pragma once

#include <list>

#include "server/match/match.h"
#include "server/match/outbox.h"

namespace othismos {

// For one thread at a time.
class ReplayCache {
 public:
  // Null if the match is too long to have one. Throws std::runtime_error if it is damaged.
  FrameBytes frame_for(const Match::EditionPointer& edition, const stored::Match& record,
                       Journal& journal);

 private:
  // By the whole record, which a replay shows, and from which a name can be taken off.
  std::list<std::pair<std::string, FrameBytes>> latest_first_;
};

}  // namespace othismos
