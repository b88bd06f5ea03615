#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>

#include "tests/shared/loopback.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// A port of loopback that refuses connections, or, with its backlog full, never answers them.
class DeadPort {
 public:
  explicit DeadPort(bool silent) {
    sockaddr_in where{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* const name = reinterpret_cast<sockaddr*>(&where);
    socklen_t size = sizeof where;
    REQUIRE(bind(socket_, name, size) == 0);
    REQUIRE(getsockname(socket_, name, &size) == 0);
    address = {"127.0.0.1", ntohs(where.sin_port)};
    if (!silent) return;
    REQUIRE(listen(socket_, 0) == 0);
    REQUIRE(connect(filler_, name, size) == 0);
  }
  DeadPort(const DeadPort&) = delete;
  DeadPort& operator=(const DeadPort&) = delete;
  ~DeadPort() {
    close(filler_);
    close(socket_);
  }

  Address address;

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
  int filler_ = socket(AF_INET, SOCK_STREAM, 0);
};

Resolver resolving_to(const std::vector<Address>& addresses) {
  return [addresses](const Address&) { return addresses; };
}

TEST_CASE("Transport: addresses that refuse or never answer do not keep a client from the next") {
  Loopback net(std::nullopt);
  const DeadPort silent(true);
  const DeadPort refusing(false);
  End client;
  client.connection =
      dial(net.loop, {"several.test"}, true, client.handlers(),
           resolving_to({silent.address, refusing.address, net.listener.address()}));
  client.connection->send("through");
  run_until(net.loop, [&] { return !net.accepted.empty() && !net.accepted.back().frames.empty(); });
  CHECK(net.accepted.back().frames.front() == "through");
  CHECK_FALSE(client.cause);
}

TEST_CASE("Transport: a host with no address, or none that accepts, is lost with the cause") {
  EventLoop loop;
  const DeadPort refusing(false);
  End unknown;
  End refused;
  unknown.connection = dial(loop, {"unknown.test"}, true, unknown.handlers(), resolving_to({}));
  refused.connection = dial(loop, {"refusing.test"}, true, refused.handlers(),
                            resolving_to({refusing.address, refusing.address}));
  run_until(loop, [&] { return unknown.cause && refused.cause; });
  CHECK(unknown.cause == "no such host is known");
  CHECK(refused.cause == "Connection refused");
}

TEST_CASE("Transport: a look-up that hangs holds up neither another, nor quitting") {
  std::promise<void> release;
  const auto returned = std::make_shared<std::atomic<bool>>();
  const Resolver hanging = [released = release.get_future().share(), returned](const Address&) {
    released.wait_for(std::chrono::seconds(60));
    *returned = true;
    return std::vector<Address>();
  };
  {
    Loopback net(std::nullopt);
    End stuck;
    End other;
    stuck.connection = dial(net.loop, {"hanging.test"}, true, stuck.handlers(), hanging);
    other.connection =
        dial(net.loop, {"localhost", net.listener.address().port}, true, other.handlers());
    run_until(net.loop, [&] { return other.certificate.has_value(); });
  }
  CHECK_FALSE(*returned);
  release.set_value();
}

}  // namespace
}  // namespace othismos
