#include "shared/proxies.h"

#include <algorithm>
#include <asio/ip/address.hpp>
#include <asio/ip/network_v6.hpp>
#include <charconv>

namespace othismos {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view proxy_signature = "\r\n\r\n\0\r\nQUIT\n"sv;
constexpr char local_command = 0x20;  // The 2 is the version.
constexpr char proxy_command = 0x21;
constexpr char tcp_over_ipv4 = 0x11;
constexpr char tcp_over_ipv6 = 0x21;
constexpr int bits_before_ipv4 = 96;

// Two addresses and two ports. 0 for a family that is not IP.
std::size_t size_of_addresses(char family) {
  return family == tcp_over_ipv4 ? 12 : family == tcp_over_ipv6 ? 36 : 0;
}

RawAddress network_of(const RawAddress& address, int bits) {
  return asio::ip::network_v6(asio::ip::address_v6(address), bits).network().to_bytes();
}

}  // namespace

Proxies::Proxies(const std::vector<std::string>& networks) {
  for (const std::string& text : networks) {
    const std::size_t slash = text.find('/');
    std::error_code error;
    const auto address = asio::ip::make_address(text.substr(0, slash), error);
    const int most = address.is_v4() ? 32 : 128;
    int bits = most;
    const char* const end = text.data() + text.size();
    const auto read = slash == std::string::npos
                          ? std::from_chars_result{end}
                          : std::from_chars(text.data() + slash + 1, end, bits);
    if (error || read.ec != std::errc() || read.ptr != end || bits < 0 || bits > most) {
      throw std::runtime_error("the trusted proxy \"" + text +
                               "\" is neither an address nor a network such as 10.0.0.0/8");
    }
    if (address.is_v4()) bits += bits_before_ipv4;
    const auto wide =
        address.is_v4() ? make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6();
    networks_.push_back({network_of(wide.to_bytes(), bits), bits});
  }
}

bool Proxies::include(const RawAddress& address) const {
  return std::ranges::any_of(
      networks_, [&](const Network& one) { return network_of(address, one.bits) == one.address; });
}

std::optional<std::size_t> rest_of_proxy_header(std::string_view start) {
  if (start.size() < proxy_header_start || !start.starts_with(proxy_signature)) return std::nullopt;
  const std::size_t rest =
      static_cast<unsigned char>(start[14]) << 8U | static_cast<unsigned char>(start[15]);
  if (start[12] == local_command) return rest;
  if (start[12] != proxy_command || rest < size_of_addresses(start[13])) return std::nullopt;
  return rest;
}

std::optional<RawAddress> source_in_proxy_header(std::string_view whole) {
  if (whole[12] != proxy_command || size_of_addresses(whole[13]) == 0) return std::nullopt;
  RawAddress address = make_address_v6(asio::ip::v4_mapped, asio::ip::address_v4()).to_bytes();
  const std::string_view source =
      whole.substr(proxy_header_start, whole[13] == tcp_over_ipv4 ? 4 : 16);
  std::ranges::copy(source, address.end() - source.size());
  return address;
}

}  // namespace othismos
