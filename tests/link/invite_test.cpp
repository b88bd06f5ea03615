#include "client/link/invite.h"

#include <catch2/catch.hpp>

namespace othismos {
namespace {

TEST_CASE("An invite is found among whatever was pasted with it") {
  const Invite invite{"[2001:db8::7]:7480", false, "0a1b", "ffee"};
  CHECK(find_invite("come and see: <" + invite.text() + ">.").value().text() == invite.text());
  CHECK_FALSE(find_invite("example.org:7480"));
}

}  // namespace
}  // namespace othismos
