// Finding servers on the local network. Servers call, and clients only listen.
#pragma once

#include <vector>

#include "proto/wire.h"
#include "shared/address.h"
#include "shared/event_loop.h"

namespace othismos {

// Calls on the loopback network if that is all that the server listens on, and otherwise on the
// local one. A call that can't be made is no error: the server can still be reached by its address.
void send_beacon(EventLoop& loop, const Address& listening, wire::Beacon beacon);

class Lookout {
 public:
  struct Sighting {
    Address address;
    wire::Beacon beacon;
    std::chrono::steady_clock::time_point when;
  };

  explicit Lookout(EventLoop& loop);
  ~Lookout();

  // Those heard in the last few seconds, in the order first heard.
  const std::vector<Sighting>& servers();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
  std::vector<Sighting> servers_;
};

}  // namespace othismos
