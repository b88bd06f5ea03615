// Load balancers that say whom they have connected, by version 2 of HAProxy's PROXY protocol.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace othismos {

// Addresses here are the bytes of an IPv6 address, with IPv4 mapped into it.
using RawAddress = std::array<unsigned char, 16>;

class Proxies {
 public:
  Proxies() = default;
  // Each is an address or a CIDR network. Throws std::runtime_error, and names one that is neither.
  explicit Proxies(const std::vector<std::string>& networks);

  bool include(const RawAddress& address) const;

 private:
  struct Network {
    RawAddress address;
    int bits = 0;
  };

  std::vector<Network> networks_;
};

// A header is this long, and then as much longer as it says.
constexpr std::size_t proxy_header_start = 16;

// Nothing if those bytes start no such header.
std::optional<std::size_t> rest_of_proxy_header(std::string_view start);

// Nothing if the proxy speaks for itself, as in a health check, or names no IP address.
std::optional<RawAddress> source_in_proxy_header(std::string_view whole);

}  // namespace othismos
