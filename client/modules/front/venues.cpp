#include "client/modules/front/venues.h"

namespace othismos {
namespace {

constexpr const char* this_machine = "127.0.0.1";

}  // namespace

Venues::Venues(const Client::Venue& start) : plaintext_(start.plaintext && start.tried.empty()) {
  if (!start.hosting || !start.tried.empty()) return;
  const Address listen = parse_address(start.address);
  port_ = listen.port;
  if (hosts_for_the_network(start)) network_host_ = listen.host;
}

Client::Venue Venues::own(const std::string& name, bool for_the_network) const {
  const Address listen{for_the_network ? network_host_ : this_machine, port_};
  return {name, true, listen.text(), plaintext_};
}

Client::Venue Venues::remote(const std::string& name, const std::string& address) const {
  return {name, false, address, plaintext_};
}

bool hosts_for_the_network(const Client::Venue& venue) {
  return venue.hosting && parse_address(venue.address).host != this_machine;
}

std::string venue_in_words(const Client::Venue& venue) {
  if (!venue.hosting) return venue.address;
  return hosts_for_the_network(venue) ? "your own server, open to the network" : "your own server";
}

void WhenReady::go(const Client::Venue& venue, Job then) {
  client_.go_to(venue);
  job_ = std::move(then);
}

void WhenReady::update() {
  if (!client_.trouble().empty()) job_ = nullptr;
  if (job_ && client_.ready()) std::exchange(job_, nullptr)();
}

}  // namespace othismos
