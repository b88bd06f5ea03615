#include "client/link/keyring.h"

#include <thread>

#include "tests/shared/loopback.h"
#include "tests/support/catch.h"
#include "tests/support/certificates.h"

namespace othismos {
namespace {

Certificate shown_by(const std::string& identity) {
  return Loopback(identity).connect().certificate.value();
}

// The released client wrote it, on visits to three released servers.
struct ReleasedKeyring {
  // As far as the greeting. Nothing if the certificate is distrusted.
  std::optional<Login> meet(std::uint16_t port, const std::string& name,
                            const std::optional<std::string>& identity) const {
    Login::Settings settings{.address = {"127.0.0.1", port}, .plaintext = !identity, .name = name};
    keyring.prepare(settings);
    Login login(settings);
    if (!login.meet(identity ? shown_by(*identity) : Certificate())) return std::nullopt;
    return login;
  }

  void check_whole() const {
    const auto hello = [&](auto... where) { return meet(where...).value().hello().hello(); };
    CHECK(hello(17481, "Ann", open).token() == ann);
    CHECK(hello(17481, "Κλειώ", open).token().starts_with("1700a7d0bb99"));
    CHECK(hello(17481, "Ann", open).server_password().empty());
    CHECK(hello(17482, "Ann", std::nullopt).token().starts_with("9b0cf76052b9"));
    CHECK(hello(17483, "Ann", locked).token().starts_with("006d166ead2b"));
    CHECK(hello(17483, "Ann", locked).server_password() == "open sesame");
    CHECK(hello(17481, "Ann", std::nullopt).token().empty());
    CHECK_FALSE(meet(17481, "Ann", locked));
  }

  std::filesystem::path kept = source_folder / "tests/released/format-1/keyring";
  std::string open = read_file(kept / "server-17481.pem");
  std::string locked = read_file(kept / "server-17483.pem");
  std::string ann = "819f3b86ff148389000038a05bedb36c49731807d6e8cdc303b09b99c4683171";
  ScratchFolder folder;
  Keyring keyring{folder.write("keyring.json", read_file(kept / "keyring.json"))};
};

TEST_CASE_METHOD(ReleasedKeyring, "Keyring: a released one opens whole, and stays so") {
  CHECK(keyring.last_name() == "Ann");
  check_whole();
  keyring.remember(meet(17481, "Ann", open).value().settings());
  check_whole();
  keyring.remember(meet(17483, "Ann", locked).value().settings());
  check_whole();
}

TEST_CASE_METHOD(ReleasedKeyring, "Keyring: an old pin becomes its key's when it is next seen") {
  const std::string renewed = self_signed(key_in(open));
  CHECK_FALSE(meet(17481, "Ann", renewed));
  // At any address, and under any name.
  keyring.remember(meet(GENERATE(17481, 17499), "Newcomer", open).value().settings());
  // As `openssl x509 -pubkey -noout | openssl pkey -pubin -outform der | sha256sum` gives it.
  CHECK(keyring.pin_for({"127.0.0.1", 17481}) ==
        "key:2816554dbf2bfca4904798db5dfb17211a3c3f2821d26d69376b1d37f886c037");
  CHECK(meet(17481, "Ann", renewed).value().hello().hello().token() == ann);
}

TEST_CASE_METHOD(ReleasedKeyring, "Keyring: an old pin gives way to an authority's word") {
  const TestAuthority authority;
  CHECK(meet(17481, "Ann", authority.issue("IP:127.0.0.1")).value().hello().hello().token() == ann);
}

TEST_CASE_METHOD(ReleasedKeyring, "Keyring: the token that a password replaces is kept") {
  Login::Settings settings{.address = {"127.0.0.1", 17481}, .name = "Ann", .password = "mine"};
  keyring.prepare(settings);
  Login login(settings);
  REQUIRE(login.meet(shown_by(open)));
  wire::Welcome welcome;
  welcome.set_token("another account's");
  REQUIRE(login.accept(welcome));
  keyring.remember(login.settings());
  const Login later = meet(17481, "Ann", open).value();
  CHECK(later.settings().token == "another account's");
  CHECK(later.settings().older_tokens == std::vector{ann});
}

TEST_CASE("Keyring: clients that write at once lose none of each other's tokens") {
  const ScratchFolder folder;
  const Keyring keyring(folder.path() / "keyring.json");
  const Login::Settings ann{.address = {"host"}, .plaintext = true, .name = "Ann"};
  const auto write_ten = [&](const std::string& prefix) {
    Login::Settings settings = ann;
    for (int count = 0; count < 10; ++count) {
      settings.token = prefix + std::to_string(count);
      keyring.remember(settings);
    }
  };
  {
    const std::jthread one(write_ten, "a");
    const std::jthread other(write_ten, "b");
  }
  Login::Settings found = ann;
  keyring.fill_in_secrets(found);
  CHECK(found.older_tokens.size() == 19);
}

TEST_CASE("Keyring: a damaged or newer one is refused, and left as it is") {
  const auto [text, fault] = GENERATE(table<std::string, std::string>(
      {{"{", "damaged"}, {R"({"tokens": 3})", "damaged"}, {R"({"version": 3})", "newer"}}));
  const ScratchFolder folder;
  const auto file = folder.write("keyring.json", text);
  CHECK_THROWS_WITH(Keyring(file).remember({.address = {"host"}, .name = "Ann", .token = "new"}),
                    Contains(fault));
  CHECK(read_file(file) == text);
}

}  // namespace
}  // namespace othismos
