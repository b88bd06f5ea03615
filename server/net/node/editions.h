// The present content, and the other versions that stored matches are pinned to. For any
// thread but a loop's, apart from `present`.
#pragma once

#include <map>
#include <mutex>

#include "server/match/match.h"
#include "server/match/outbox.h"

namespace othismos {

class Editions {
 public:
  explicit Editions(Match::EditionPointer present);

  const Match::EditionPointer& present() const { return present_; }

  // Null if the store has none of that digest.
  Match::EditionPointer find(Journal& journal, const std::string& digest);
  // Throws std::runtime_error if the store lacks it.
  Match::EditionPointer of(Journal& journal, const stored::Match& record);

  // The frames that answer GetLibrary. They are serialised once.
  const std::vector<FrameBytes>& library_frames(const Edition& edition);

 private:
  Match::EditionPointer present_;
  std::mutex mutex_;
  std::map<std::string, Match::EditionPointer> loaded_;
  std::map<std::string, std::vector<FrameBytes>> libraries_;
};

}  // namespace othismos
