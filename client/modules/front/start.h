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

// A server of its own, which no other machine can reach.
inline Client::Venue venue_to_try(const std::filesystem::path& file, const std::string& name) {
  return {.name = name, .address = "127.0.0.1:0", .plaintext = true, .tried = file};
}

}  // namespace othismos
