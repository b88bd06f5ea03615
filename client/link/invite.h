// A line that can be pasted to a friend: othismos://HOST:PORT/play/MATCH/CODE, or /watch/.
#pragma once

#include <optional>
#include <regex>

#include "shared/address.h"
#include "shared/system/interfaces.h"

namespace othismos {

struct Invite {
  std::string address;
  bool to_play = true;
  std::string match;
  std::string code;

  std::string text() const {
    return "othismos://" + address + (to_play ? "/play/" : "/watch/") + match + "/" + code;
  }
};

// Finds it among whatever was pasted with it.
inline std::optional<Invite> find_invite(const std::string& pasted) {
  static const std::regex pattern("othismos://([^/ ]+)/(play|watch)/([0-9a-f]+)/([0-9a-f]+)");
  std::smatch parts;
  if (pasted.size() > 1000 || !std::regex_search(pasted, parts, pattern)) return std::nullopt;
  return Invite{parts[1], parts[2] == "play", parts[3], parts[4]};
}

// Where a friend finds a server of this machine that listens there.
inline Address address_to_invite_to(const Address& listen) {
  return {is_every_address(listen.host) ? address_on_the_network() : listen.host, listen.port};
}

}  // namespace othismos
