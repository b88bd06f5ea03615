#include "server/store/network.h"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace othismos {
namespace {

constexpr int ipv4_offset = 96;

}  // namespace

std::optional<Network> Network::parse(const std::string& text) {
  const auto slash = text.find('/');
  const std::string address = text.substr(0, slash);
  const bool dotted =
      address.find(':') == std::string::npos && address.find('.') != std::string::npos;
  Network network;
  if (inet_pton(AF_INET6, ((dotted ? "::ffff:" : "") + address).c_str(), network.bytes_.data()) !=
      1)
    return std::nullopt;
  int bits = dotted ? 32 : 128;
  if (slash != std::string::npos) {
    const std::string_view typed = std::string_view(text).substr(slash + 1);
    const auto [end, error] = std::from_chars(typed.begin(), typed.end(), bits);
    if (error != std::errc{} || end != typed.end() || bits < 0 || bits > (dotted ? 32 : 128))
      return std::nullopt;
  }
  if (dotted) bits += ipv4_offset;
  if (bits < (network.is_ipv4() ? ipv4_offset + 8 : 16)) return std::nullopt;
  return network.cut_to(network.is_ipv4() ? bits : std::min(bits, 64));
}

bool Network::contains(const Network& inner) const {
  return is_ipv4() == inner.is_ipv4() && inner.bits_ >= bits_ && inner.cut_to(bits_) == *this;
}

std::string Network::text() const {
  std::array<char, INET6_ADDRSTRLEN> address{};
  const int offset = is_ipv4() ? ipv4_offset : 0;
  inet_ntop(is_ipv4() ? AF_INET : AF_INET6, &bytes_.at(offset / 8), address.data(), address.size());
  return bits_ == 128 ? address.data() : fmt::format("{}/{}", address.data(), bits_ - offset);
}

std::pair<std::string, std::string> Network::span() const {
  // The family comes first, so that no IPv6 range covers an IPv4 address.
  std::string low = (is_ipv4() ? "4" : "6") + std::string(bytes_.begin(), bytes_.end());
  std::string high = low;
  for (int bit = bits_; bit < 128; ++bit) {
    char& byte = high.at(1 + bit / 8);
    byte = static_cast<char>(byte | 0x80 >> bit % 8);
  }
  return {low, high};
}

Network Network::cut_to(int bits) const {
  Network cut = *this;
  cut.bits_ = bits;
  for (int bit = bits; bit < 128; ++bit) cut.bytes_.at(bit / 8) &= ~(0x80 >> bit % 8);
  return cut;
}

bool Network::is_ipv4() const {
  constexpr std::array<unsigned char, 12> mapped{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
  return std::equal(mapped.begin(), mapped.end(), bytes_.begin());
}

}  // namespace othismos
