// Auto, for one match. The AI plays no further than the player has been shown, so it can be
// stopped.
#pragma once

#include "client/link/link.h"

namespace othismos {

class Autoplay {
 public:
  // How the player's screen stands to the battle.
  enum class Viewing { elsewhere, behind, caught_up };

  wire::ClientFrame turn(const Feed& feed, bool on);
  // Call each frame. Returns the request that lets the AI go on, when one is due.
  std::optional<wire::ClientFrame> pace(const Feed& feed, Viewing viewing, float seconds);

 private:
  // Until the table agrees, a request to go on would turn it on again.
  bool stopping_ = false;
  bool unpaced_ = false;  // The server has been left to set the pace.
  std::uint64_t shown_ = 0;
  float seconds_to_next_ = 0;
};

}  // namespace othismos
