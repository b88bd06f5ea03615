// What a server tells a list of servers, before any greeting.

#include "tests/support/catch.h"
#include "tests/support/requests.h"

namespace othismos {
namespace {

wire::ClientFrame status_request() {
  wire::ClientFrame frame;
  frame.mutable_get_status();
  return frame;
}

// The only frame that a new connection gets for it.
wire::ServerFrame status_from(TestServer& server, const std::string& origin = "192.0.2.1") {
  TestClient& client = server.connect(origin);
  client.ask(status_request());
  REQUIRE(client.heard.size() == 1);
  CHECK(client.closed);
  return client.heard.front();
}

TEST_CASE("Status: it counts those who were welcomed and not those who ask") {
  TestServer server;
  CHECK(status_from(server).status().has_players());
  server.guest("Ann");
  server.guest("Bea");
  server.connect();
  const wire::ServerStatus status = status_from(server).status();
  CHECK(status.players() == 2);
  CHECK(status.protocol() == wire::protocol_version);
  CHECK_FALSE(status.needs_password());
}

TEST_CASE("Status: a server with a password says so and no more") {
  TestServer server({.password = "open sesame"});
  const wire::ServerStatus status = status_from(server).status();
  CHECK(status.needs_password());
  CHECK_FALSE(status.has_players());
}

TEST_CASE("Status: an address may ask only so often and can still log in") {
  TestServer server({.limits = {.logins_per_minute = 3}});
  for (int asked = 0; asked < 3; ++asked) CHECK(status_from(server).has_status());
  server.wait(1);
  CHECK(status_from(server).farewell().code() == wire::Refusal::TOO_FAST);
  CHECK(status_from(server, "192.0.2.2").has_status());
  CHECK_FALSE(server.guest("Ann").welcome.token().empty());
  server.wait(20);
  CHECK(status_from(server).has_status());
}

TEST_CASE("Status: it is no greeting and comes after none") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  CHECK(ann.ask(status_request()) == "GetStatus must come first, and only once.");
  CHECK(ann.closed);
}

}  // namespace
}  // namespace othismos
