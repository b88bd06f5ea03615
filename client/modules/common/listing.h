#pragma once

#include "client/link/plans.h"
#include "client/modules/common/poll.h"
#include "client/state/client.h"

namespace othismos {

// The server's matches, kept fresh while a screen shows them.
class Listing {
 public:
  void hear(const wire::ServerFrame& frame) {
    if (frame.has_listing() && !frame.listing().finished()) tables_ = frame.listing().tables();
  }
  void refresh_soon() { poll_.hasten(); }
  void update(float seconds, Client& client) {
    if (poll_.due(seconds)) client.send(listing_frame());
  }

  const wire::List<wire::Table>& tables() const { return tables_; }

 private:
  wire::List<wire::Table> tables_;
  Poll poll_{1};
};

}  // namespace othismos
