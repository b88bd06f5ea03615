#pragma once

#include "client/link/plans.h"
#include "client/state/client.h"

namespace othismos {

// The server's matches, kept fresh while a screen shows them.
class Listing {
 public:
  void hear(const wire::ServerFrame& frame) {
    if (frame.has_listing() && !frame.listing().finished()) tables_ = frame.listing().tables();
  }
  void refresh_soon() { seconds_to_refresh_ = 0; }
  void update(float seconds, Client& client) {
    seconds_to_refresh_ -= seconds;
    if (seconds_to_refresh_ > 0) return;
    seconds_to_refresh_ = 1;
    client.send(listing_frame());
  }

  const wire::List<wire::Table>& tables() const { return tables_; }

 private:
  wire::List<wire::Table> tables_;
  float seconds_to_refresh_ = 0;
};

}  // namespace othismos
