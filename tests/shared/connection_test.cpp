#include <openssl/ssl.h>

#include <csignal>

#include "server/net/identity.h"
#include "shared/framing.h"
#include "tests/shared/loopback.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

std::optional<std::string> identity_if(bool tls) {
  return tls ? std::optional(make_identity()) : std::nullopt;
}

TEST_CASE("Transport: bulk and ordinary frames arrive in order, and all before a close") {
  Loopback net(identity_if(GENERATE(false, true)));
  const End& client = net.connect();
  Connection& server = *net.accepted.back().connection;
  const auto bulk = std::make_shared<const std::string>(300'000, 'b');
  server.send("first");
  server.send(bulk);
  server.send("com", "mon", Pace::bulk);
  CHECK(server.unsent() == 300'000 + 5 + 6 + 3 * frame_header_size);
  CHECK(bulk.use_count() == 2);
  run_until(net.loop, [&] { return server.unsent() == 0; });
  CHECK(bulk.use_count() == 1);
  server.send("last");
  server.close();
  run_until(net.loop, [&] { return client.cause.has_value(); });
  CHECK((client.frames == std::vector<std::string>{"first", *bulk, "common", "last"}));
}

TEST_CASE("Transport: a peer that never reads is lost, though little waits for it") {
  Loopback net(identity_if(GENERATE(false, true)), Milliseconds(60));
  net.connect(false);
  const End& server = net.accepted.back();
  server.connection->send(std::make_shared<const std::string>(8 << 20, 'b'));
  run_until(net.loop, [&] { return server.cause.has_value(); });
  CHECK(server.cause == "it does not read what it is sent");
}

TEST_CASE("Transport: a peer that asks for more bulk than the bound is lost at once") {
  Loopback net(std::nullopt, std::chrono::hours(1));
  net.connect(false);
  const End& server = net.accepted.back();
  const auto bulk = std::make_shared<const std::string>(1 << 20, 'b');
  for (int sent = 0; sent < 100; ++sent) server.connection->send(bulk);
  CHECK(server.connection->unsent() == 32 * (bulk->size() + frame_header_size));
  run_until(net.loop, [&] { return server.cause.has_value(); });
  CHECK(server.cause == "it does not read what it is sent");
}

TEST_CASE("Transport: TLS ends with close_notify, whichever end closes first") {
  const bool server_first = GENERATE(false, true);
  Loopback net(make_identity());
  const std::shared_ptr<SSL_CTX> context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
  const std::shared_ptr<SSL> tls(SSL_new(context.get()), SSL_free);
  BIO* const socket = BIO_new_connect(net.listener.address().text().c_str());
  BIO_set_nbio(socket, 1);
  SSL_set_bio(tls.get(), socket, socket);
  run_until(net.loop, [&] { return SSL_connect(tls.get()) == 1; });
  run_until(net.loop, [&] { return net.accepted.back().certificate.has_value(); });
  if (server_first) {
    net.accepted.back().connection->close();
  } else {
    SSL_shutdown(tls.get());
  }
  int ending = 0;
  run_until(net.loop, [&] {
    char byte = 0;
    ending = SSL_get_error(tls.get(), SSL_read(tls.get(), &byte, 1));
    return ending != SSL_ERROR_WANT_READ;
  });
  CHECK(ending == SSL_ERROR_ZERO_RETURN);
}

TEST_CASE("Transport: every SIGHUP runs its job in the loop") {
  EventLoop loop;
  int runs = 0;
  loop.on_hangup([&] { ++runs; });
  for (int sent = 0; sent < 3; ++sent) {
    REQUIRE(std::raise(SIGHUP) == 0);
    CHECK(runs == sent);
    run_until(loop, [&] { return runs > sent; });
  }
  CHECK(runs == 3);
}

}  // namespace
}  // namespace othismos
