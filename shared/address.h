#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace othismos {

constexpr std::uint16_t default_port = 7480;

struct Address {
  std::string host;
  std::uint16_t port = default_port;

  std::string text() const;
};

// HOST, HOST:PORT or [IPV6]:PORT. Throws std::invalid_argument with a sentence for the user.
Address parse_address(std::string_view typed);

}  // namespace othismos
