#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>

#include "shared/framing.h"
#include "tests/shared/loopback.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using namespace std::string_literals;

// By the protocol's specification: the signature, the version and command, the family, the length.
std::string proxy_header(char command, char family, const std::string& rest) {
  return "\r\n\r\n\0\r\nQUIT\n"s + command + family + '\0' + static_cast<char>(rest.size()) + rest;
}

const std::string from_ipv4 = proxy_header(0x21, 0x11, "\xC0\0\2\7"s + std::string(8, '\1'));
const std::string from_ipv6 =
    proxy_header(0x21, 0x21, "\x20\x01\x0D\xB8" + std::string(11, '\0') + std::string(21, '\1'));

// A plaintext connection that sends the bytes one at a time, and then a frame.
struct RawCaller {
  RawCaller(Loopback& net, std::string bytes) : socket(net.loop.context()) {
    socket.connect({asio::ip::make_address("127.0.0.1"), net.listener.address().port});
    socket.set_option(asio::ip::tcp::no_delay(true));
    socket.non_blocking(true);
    append_frame(bytes, "hello");
    for (std::error_code closed; const char byte : bytes) {
      asio::write(socket, asio::buffer(&byte, 1), closed);
      net.loop.poll();
    }
  }

  bool is_shut_out() {
    char byte = 0;
    std::error_code error;
    socket.read_some(asio::buffer(&byte, 1), error);
    return error && error != asio::error::would_block;
  }

  asio::ip::tcp::socket socket;
};

TEST_CASE("Transport: a trusted proxy's header gives the origin, and the frames follow it") {
  const auto [header, origin] = GENERATE(table<std::string, std::string>(
      {{from_ipv4, "192.0.2.7"},
       {from_ipv6, "2001:db8::/64"},
       {proxy_header(0x21, 0x11, from_ipv4.substr(16) + "\4\0\1x"s), "192.0.2.7"},
       {proxy_header(0x20, 0, ""), "127.0.0.1"}}));
  Loopback net(std::nullopt);
  net.listener.trust_proxies(Proxies({"10.0.0.1", "127.0.0.0/8"}));
  const RawCaller caller(net, header);
  run_until(net.loop, [&] { return !net.accepted.empty() && !net.accepted.back().frames.empty(); });
  CHECK(net.accepted.back().frames.front() == "hello");
  CHECK(net.accepted.back().connection->origin() == origin);
}

TEST_CASE("Transport: anyone else's PROXY header is not believed") {
  Loopback net(std::nullopt);
  net.listener.trust_proxies(Proxies({"127.0.0.2", "::1"}));
  RawCaller caller(net, from_ipv4);
  run_until(net.loop, [&] { return !net.accepted.empty() && net.accepted.back().cause; });
  CHECK(net.accepted.back().cause == "a frame was too large");
  CHECK(net.accepted.back().frames.empty());
}

TEST_CASE("Transport: a trusted proxy with no good header is closed on, and never accepted") {
  Loopback net(std::nullopt);
  net.listener.trust_proxies(Proxies({"127.0.0.1"}));
  RawCaller caller(
      net, GENERATE("PROXY TCP4 192.0.2.7 192.0.2.8 1 2\r\n"s, proxy_header(0x21, 0x11, "short"),
                    proxy_header(0x31, 0x11, from_ipv4.substr(16))));
  run_until(net.loop, [&] { return caller.is_shut_out(); });
  CHECK(net.accepted.empty());
}

TEST_CASE("A trusted proxy that is neither an address nor a network is named") {
  const std::string text = GENERATE("lb.example", "10.0.0.0/33", "10.0.0.0/", "::/8x", "");
  CHECK_THROWS_WITH(Proxies({text}), Contains('"' + text + "\" is neither"));
}

}  // namespace
}  // namespace othismos
