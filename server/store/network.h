// An address, or a range of them.
#pragma once

#include <array>
#include <optional>
#include <string>

namespace othismos {

// An IPv4 range is held as the IPv6 one that it maps to.
class Network {
 public:
  // From an address, or ADDRESS/BITS. An IPv6 address stands for its network of 64 bits, as it
  // does for limits. Nothing if the text is neither, or covers much of the Internet.
  static std::optional<Network> parse(const std::string& text);

  bool contains(const Network& inner) const;
  std::string text() const;
  // Its first and last addresses, as bytes that sort as the addresses do.
  std::pair<std::string, std::string> span() const;
  bool operator==(const Network&) const = default;

 private:
  Network cut_to(int bits) const;
  bool is_ipv4() const;

  std::array<unsigned char, 16> bytes_{};
  int bits_ = 0;
};

}  // namespace othismos
