#pragma once

#include <string>

namespace othismos {

// Whether a server that listens there answers on all of its machine's addresses.
bool is_every_address(const std::string& host);
// This machine's IPv4 address on a network; or 127.0.0.1, if it is on none.
std::string address_on_the_network();

}  // namespace othismos
