#include "client/link/keyring.h"

#include <catch2/catch.hpp>

#include "tests/harness/files.h"

namespace othismos {
namespace {

TEST_CASE("A token follows its server's certificate, and outlasts another's at that address") {
  const ScratchFolder folder;
  const Keyring keyring(folder.path() / "keyring.json");
  keyring.remember({.address = {"host"}, .name = "Ann", .token = "old", .fingerprint = "A"});
  keyring.forget({"host"});
  keyring.remember({.address = {"host"}, .name = "Ann", .token = "new", .fingerprint = "B"});
  CHECK(keyring.pin_for({"host"}) == "B");
  const auto token_for = [&](Link::Settings settings) {
    keyring.fill_in_secrets(settings);
    return settings.token;
  };
  CHECK(token_for({.address = {"elsewhere"}, .name = "Ann", .fingerprint = "A"}) == "old");
  CHECK(token_for({.address = {"host"}, .plaintext = true, .name = "Ann"}).empty());
}

}  // namespace
}  // namespace othismos
