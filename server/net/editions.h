// The present content, and the earlier versions that stored matches are pinned to.
#pragma once

#include "server/match/match.h"
#include "server/match/outbox.h"

namespace othismos {

class Editions {
 public:
  // Stores the present one.
  Editions(JournalStore& journal, Outbox& outbox, Match::EditionPointer present);

  const Match::EditionPointer& present() const { return present_; }

  // Null if the store has none of that digest.
  Match::EditionPointer find(const std::string& digest);

  // The frames that answer GetLibrary. They are serialised once.
  const std::vector<FrameBytes>& library_frames(const Edition& edition);

 private:
  JournalStore& journal_;
  Match::EditionPointer present_;
  std::map<std::string, Match::EditionPointer> loaded_;
  std::map<std::string, std::vector<FrameBytes>> libraries_;
};

}  // namespace othismos
