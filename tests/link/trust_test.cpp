// A real link and keyring, against a server whose certificate and database change.

#include "client/link/keyring.h"
#include "tests/link/mock_server.h"
#include "tests/support/catch.h"
#include "tests/support/certificates.h"

namespace othismos {
namespace {

struct Visits {
  Link::Settings settings_for(const MockServer& where, const std::string& name = "Ann") const {
    Link::Settings settings{.address = {host, where.listener.address().port}, .name = name};
    keyring.prepare(settings);
    return settings;
  }

  // Returns the token that the player ends up with, or "distrusted".
  std::string visit(const MockServer& where, const std::string& name = "Ann") {
    const Guest guest(loop, settings_for(where, name));
    if (guest.link.status() == Link::Status::distrusted) return "distrusted";
    REQUIRE(guest.link.online());
    REQUIRE(guest.heard.at(0).welcome().token() == guest.link.settings().token);
    keyring.remember(guest.link.settings());
    return guest.link.settings().token;
  }

  void settle(const Link& link) {
    run_until(loop, [&] { return link.online() || link.given_up(); });
  }

  ScratchFolder folder;
  Keyring keyring{folder.path() / "keyring.json"};
  TestAuthority authority;
  EventLoop loop;
  std::string host = "localhost";
  std::string key = new_key();
  MockServer server{loop, self_signed(key)};
};

TEST_CASE_METHOD(Visits, "Trust: a certificate renewed with the same key keeps the account") {
  const std::string token = visit(server);
  server.listener.set_identity(self_signed(key));
  CHECK(visit(server) == token);
}

TEST_CASE_METHOD(Visits, "Trust: a new key that an authority vouches for keeps every account") {
  const bool by_name = GENERATE(true, false);
  if (!by_name) host = "127.0.0.1";
  const std::string ann = visit(server);
  const std::string bea = visit(server, "Bea");
  for (int renewal = 0; renewal < 2; ++renewal) {
    server.listener.set_identity(authority.issue(by_name ? "DNS:localhost" : "IP:127.0.0.1"));
    CHECK(visit(server) == ann);
  }
  CHECK(visit(server, "Bea") == bea);
}

TEST_CASE_METHOD(Visits, "Trust: any other new key is sent nothing, and the pin stays") {
  const std::string token = visit(server);
  const std::string of_an_unknown_authority = TestAuthority().issue("DNS:localhost");
  for (const std::string& identity :
       {self_signed(new_key()), authority.issue("DNS:other.test"), authority.issue("IP:127.0.0.1"),
        authority.issue("DNS:localhost", -1), of_an_unknown_authority}) {
    server.listener.set_identity(identity);
    CHECK(visit(server) == "distrusted");
  }
  CHECK(server.hellos.size() == 1);
  server.listener.set_identity(self_signed(key));
  CHECK(visit(server) == token);
}

TEST_CASE_METHOD(Visits, "Trust: a change that the player accepts carries every secret over") {
  Link::Settings first = settings_for(server);
  first.server_password = "sesame";
  keyring.remember(Guest(loop, first).link.settings());
  const std::string ann = visit(server);
  const std::string bea = visit(server, "Bea");
  server.listener.set_identity(self_signed(new_key()));
  Guest guest(loop, settings_for(server));
  REQUIRE(guest.link.status() == Link::Status::distrusted);
  guest.link.trust_new_key();
  settle(guest.link);
  CHECK(guest.link.settings().token == ann);
  CHECK(server.hellos.back().server_password() == "sesame");
  keyring.remember(guest.link.settings());
  CHECK(visit(server, "Bea") == bea);
}

TEST_CASE_METHOD(Visits, "Trust: the player accepts one key, and not whichever comes next") {
  visit(server);
  server.listener.set_identity(self_signed(new_key()));
  Guest guest(loop, settings_for(server));
  server.listener.set_identity(self_signed(new_key()));
  guest.link.trust_new_key();
  settle(guest.link);
  CHECK(guest.link.status() == Link::Status::distrusted);
  CHECK(server.hellos.size() == 1);
}

TEST_CASE_METHOD(Visits, "Trust: a token follows its key to a new address, and goes to no other") {
  const std::string token = visit(server);
  MockServer moved(loop, self_signed(key));
  moved.database = server.database;
  CHECK(visit(moved) == token);
  const MockServer stranger(loop, authority.issue("DNS:localhost"));
  visit(stranger);
  CHECK(stranger.hellos.at(0).token().empty());
}

TEST_CASE_METHOD(Visits, "Trust: a host that once relayed to a server can't claim its tokens") {
  visit(server);
  MockServer relay(loop, self_signed(key));
  relay.database = server.database;
  visit(relay);
  relay.listener.set_identity(authority.issue("DNS:localhost"));
  CHECK(visit(relay) == "distrusted");
  CHECK(relay.hellos.size() == 1);
}

TEST_CASE_METHOD(Visits, "Trust: a server's second name, once vouched for, may renew its key too") {
  const std::string names = "DNS:localhost,IP:127.0.0.1";
  server.listener.set_identity(authority.issue(names));
  const std::string token = visit(server);
  host = "127.0.0.1";
  CHECK(visit(server) == token);
  server.listener.set_identity(authority.issue(names));
  CHECK(visit(server) == token);
}

TEST_CASE_METHOD(Visits, "Trust: each account is reached whenever its database comes back") {
  const std::string old_token = visit(server);
  const auto old_database = std::exchange(server.database, {});
  const std::string new_token = visit(server);
  CHECK(new_token != old_token);
  const auto new_database = std::exchange(server.database, old_database);
  CHECK(visit(server) == old_token);
  server.hellos.clear();
  CHECK(visit(server) == old_token);
  CHECK(server.hellos.size() == 1);
  server.database = new_database;
  CHECK(visit(server) == new_token);
}

TEST_CASE_METHOD(Visits, "Trust: a running link goes back to its account when the database does") {
  Guest guest(loop, settings_for(server));
  const std::string token = guest.link.settings().token;
  const auto database = std::exchange(server.database, {});
  guest.link.drop();
  settle(guest.link);
  CHECK(guest.link.settings().token != token);
  server.database = database;
  guest.link.drop();
  settle(guest.link);
  CHECK(guest.link.settings().token == token);
}

TEST_CASE_METHOD(Visits, "Trust: after many empty databases, few tokens are tried, and the first") {
  const std::string first = visit(server);
  for (int start = 0; start < 10; ++start) {
    server.database.clear();
    visit(server);
  }
  server.database = {first};
  server.hellos.clear();
  CHECK(visit(server) == first);
  CHECK(server.hellos.size() == 8);
}

}  // namespace
}  // namespace othismos
