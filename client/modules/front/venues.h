// The places where a client can play, and getting to them.
#pragma once

#include "client/modules/front/start.h"

namespace othismos {

// It keeps what the command line said of hosting and of TLS.
class Venues {
 public:
  explicit Venues(const Client::Venue& start);

  Client::Venue own(const std::string& name, bool for_the_network) const;
  Client::Venue remote(const std::string& name, const std::string& address) const;
  std::uint16_t own_port() const { return port_; }
  bool plaintext() const { return plaintext_; }

 private:
  bool plaintext_;
  std::uint16_t port_ = default_port;
  std::string network_host_ = "::";
};

bool hosts_for_the_network(const Client::Venue& venue);
// "your own server", or its address.
std::string venue_in_words(const Client::Venue& venue);

// Holds one job until the client is ready, and drops it if the client gives up.
class WhenReady {
 public:
  explicit WhenReady(Client& client) : client_(client) {}

  void go(const Client::Venue& venue, Job then);
  void update();

 private:
  Client& client_;
  Job job_;
};

}  // namespace othismos
