#include "shared/address.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "shared/text.h"

namespace othismos {

std::string Address::text() const {
  const bool ipv6 = host.find(':') != std::string::npos;
  return ipv6 ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

Address parse_address(std::string_view typed) {
  const std::string text = trimmed(typed);
  const auto refuse = [&](const char* fault) {
    return std::invalid_argument(fmt::format("\"{}\" is not HOST:PORT: {}.", text, fault));
  };
  Address address{text};
  const bool has_port =
      text.starts_with('[') ? !text.ends_with(']') : std::ranges::count(text, ':') == 1;
  if (has_port) {
    const auto colon = text.rfind(':');
    const std::string_view port = std::string_view(text).substr(colon + 1);
    const auto [end, error] = std::from_chars(port.begin(), port.end(), address.port);
    if (error != std::errc{} || end != port.end()) throw refuse("a port is from 0 to 65535");
    address.host = text.substr(0, colon);
  }
  if (address.host.starts_with('[') && address.host.ends_with(']')) {
    address.host = address.host.substr(1, address.host.size() - 2);
  }
  if (address.host.empty()) throw refuse("the host is missing");
  return address;
}

}  // namespace othismos
