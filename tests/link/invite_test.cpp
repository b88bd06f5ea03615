#include "client/link/invite.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("An invite is found among whatever was pasted with it") {
  const Invite invite{"[2001:db8::7]:7480", false, "0a1b", "ffee"};
  CHECK(find_invite("come and see: <" + invite.text() + ">.").value().text() == invite.text());
  CHECK_FALSE(find_invite("example.org:7480"));
}

TEST_CASE("An invite names the address that the server was told to listen on") {
  const std::string host = GENERATE("192.0.2.7", "2001:db8::7", "::1", "localhost", "127.0.0.1");
  CHECK(address_to_invite_to({host, 7500}).text() == Address{host, 7500}.text());
}

TEST_CASE("An invite to a server that listens everywhere names one place") {
  const std::string host = GENERATE("0.0.0.0", "::", "::0");
  const Address address = address_to_invite_to({host, 7500});
  CHECK(address.host != host);
  CHECK_FALSE(is_every_address(address.host));
  CHECK(address.port == 7500);
}

}  // namespace
}  // namespace othismos
