// What the command line asks of the client.
#pragma once

#include "client/state/client.h"

namespace othismos {

struct Start {
  Client::Venue venue;
  bool connect = false;  // Before anything else.
  std::string quick;     // The mode of a match to start at once.
  std::string watched;   // A match to watch at once.
  std::filesystem::path replay;
};

}  // namespace othismos
