#include "shared/beacon.h"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

#include "shared/text.h"

namespace othismos {
namespace {

using asio::ip::udp;

constexpr std::uint16_t beacon_port = 7479;
constexpr const char* game_name = "othismos";

}  // namespace

void send_beacon(EventLoop& loop, const Address& listening, wire::Beacon beacon) {
  beacon.set_game(game_name);
  beacon.set_protocol(wire::protocol_version);
  beacon.set_port(listening.port);
  const asio::ip::address own = asio::ip::make_address(listening.host);
  if (own.is_v6() && !own.is_unspecified()) return;
  std::error_code ignored;
  udp::socket socket(loop.context());
  socket.open(udp::v4(), ignored);
  socket.set_option(udp::socket::broadcast(true), ignored);
  socket.non_blocking(true, ignored);
  if (own.is_v4()) socket.bind({own, 0}, ignored);
  const auto everyone =
      asio::ip::make_address(own.is_loopback() ? "127.255.255.255" : "255.255.255.255");
  socket.send_to(asio::buffer(beacon.SerializeAsString()), {everyone, beacon_port}, 0, ignored);
}

struct Lookout::Parts {
  udp::socket socket;
};

Lookout::Lookout(EventLoop& loop) : parts_(new Parts{udp::socket(loop.context())}) {
  std::error_code ignored;
  parts_->socket.open(udp::v4(), ignored);
  parts_->socket.set_option(udp::socket::reuse_address(true), ignored);
  parts_->socket.non_blocking(true, ignored);
  parts_->socket.bind({udp::v4(), beacon_port}, ignored);
}

Lookout::~Lookout() = default;

const std::vector<Lookout::Sighting>& Lookout::servers() {
  constexpr std::size_t most_servers = 32;
  const auto now = std::chrono::steady_clock::now();
  std::erase_if(servers_,
                [&](const Sighting& one) { return now - one.when > std::chrono::seconds(7); });
  std::array<char, 512> bytes{};
  udp::endpoint sender;
  std::error_code none_left;
  for (std::size_t heard = 0; heard < most_servers; ++heard) {
    const std::size_t size = parts_->socket.receive_from(asio::buffer(bytes), sender, 0, none_left);
    if (none_left) break;
    wire::Beacon beacon;
    if (!beacon.ParseFromArray(bytes.data(), static_cast<int>(size)) ||
        beacon.game() != game_name || fault_in_line(beacon.name(), 2 * longest_name))
      continue;
    const Address address{sender.address().to_string(), static_cast<std::uint16_t>(beacon.port())};
    const auto known =
        std::ranges::find(servers_, address.text(), [](auto& one) { return one.address.text(); });
    if (known != servers_.end()) {
      *known = {address, beacon, now};
    } else if (servers_.size() < most_servers) {
      servers_.push_back({address, beacon, now});
    }
  }
  return servers_;
}

}  // namespace othismos
