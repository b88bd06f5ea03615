// The addresses, and ranges of them, that are kept out.
#pragma once

#include <array>
#include <map>

#include "server/match/outbox.h"

namespace othismos {

// An IPv4 range is held as the IPv6 one that it maps to.
class Network {
 public:
  // From an address, or ADDRESS/BITS. An IPv6 address stands for its network of 64 bits, as it
  // does for limits. Nothing if the text is neither, or covers much of the Internet.
  static std::optional<Network> parse(const std::string& text);

  bool contains(const Network& inner) const;
  std::string text() const;
  bool operator==(const Network&) const = default;

 private:
  Network cut_to(int bits) const;
  bool is_ipv4() const;

  std::array<unsigned char, 16> bytes_{};
  int bits_ = 0;
};

class Bans {
 public:
  Bans(AccountStore& store, Outbox& outbox);

  // `origin` is as a connection gives it.
  bool cover(const std::string& origin) const;
  void add(const Network& network);
  // Returns whether there was such a ban.
  bool lift(const Network& network);
  std::vector<std::string> list() const;

 private:
  Outbox& outbox_;
  std::map<std::string, Network> by_key_;
};

}  // namespace othismos
