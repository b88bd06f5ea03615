// Names that look alike, and who may be taken for whom.
#include "server/names/names.h"

#include "server/net/secrets.h"
#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

TEST_CASE("One who wears a claimed name, or its likeness, is let in and marked") {
  TestServer server({}, GENERATE(true, false));
  TestClient& owner = server.guest("Alex");
  REQUIRE(set_password(owner, "molon labe").empty());
  // Case, a capital I, Greek, full width, a zero-width space, a filler and a direction mark.
  for (const char* worn : {"Alex", "ALEX", "AIex", "\u0391lex", "\uFF21lex", "Al\u200Bex",
                           "Alex\u3164", "\u200FAlex"}) {
    INFO(worn);
    TestClient& wearer = server.guest(worn);
    REQUIRE(speak(wearer, "It is I").empty());
    CHECK_THAT(owner.heard.back().said().name(), EndsWith(" (unproved)"));
    CHECK_THAT(set_password(wearer, "mine as well"), Contains("Another player"));
  }
  for (const char* other : {"Alexa", "Alix", "A lex"})
    CHECK(server.guest(other).welcome.shown_name() == other);
  CHECK(server.bring_back(owner).welcome.shown_name() == "Alex");
}

TEST_CASE("A claim of one's own does not excuse a name that looks like another's too") {
  TestServer server;
  set_password(server.guest("Alice"), "molon labe");
  TestClient& other = server.guest("Aiice");
  REQUIRE(set_password(other, "mine as well").empty());
  wire::Hello hello = hello_of("AIice");
  hello.set_token(other.welcome.token());
  CHECK(server.greet(hello).welcome.shown_name() == "AIice (unproved)");
}

TEST_CASE("A claim marks those who already wear the name") {
  TestServer server;
  TestClient& wearer = server.guest("ann");
  TestClient& owner = server.guest("Ann");
  set_password(owner, "molon labe");
  speak(wearer, "Hail");
  CHECK(owner.heard.back().said().name() == "ann (unproved)");
}

TEST_CASE("A name that can't be seen is refused to a new account, and replaced for an old one") {
  TestServer server;
  wire::Hello hello = hello_of(
      GENERATE("\u200B", "\u3164", "\u2800", "\u00A0\u2003", "\u200D\u0301", "\u115F\uFE0F"));
  CHECK_THAT(farewell_to(server.greet(hello)), Contains("nothing in it that can be seen"));
  hello.set_token(server.guest("Ann").welcome.token());
  CHECK(server.greet(hello).welcome.name() == "Nameless");
}

TEST_CASE("A name loses what would turn the text around it, and keeps what joins its letters") {
  const std::string override_to_the_left = "\xE2\x80" + std::string("\xAE");
  CHECK(tidy_name(override_to_the_left + "nnA \u00A0 B ") == "nnA B");
  CHECK(tidy_name("\U0001F469\u200D\U0001F33E") == "\U0001F469\u200D\U0001F33E");
}

TEST_CASE("Stored claims that look alike all log in, each by its own spelling") {
  TestServer server;
  const std::vector<std::string> logins{"Ann", "ann", "\u0410nn", "\u200B"};
  for (const std::string& login : logins) {
    stored::Account account;
    account.set_id("id " + login);
    account.set_login(login);
    account.set_password_hash(hash_password("of " + login + " alone"));
    server.store().commit([&](Tables& tables) { tables.accounts.save(account); });
  }
  server.wait(1);
  server.restart();
  for (const std::string& login : logins) {
    TestClient& client = server.greet(hello_of(login, "of " + login + " alone"));
    CHECK(client.welcome.account() == "id " + login);
    CHECK_THAT(client.welcome.shown_name(), !Contains("unproved"));
  }
}

TEST_CASE("Nobody in a match speaks under another player's name") {
  Allies allies;
  wire::Hello hello = hello_of("Ann");
  hello.set_token(allies.bea.welcome.token());
  TestClient& renamed = allies.server.greet(hello);
  renamed.ask(join_frame(allies.ann.match()));
  speak(renamed, "Give me your purse", renamed.match());
  CHECK(allies.ann.heard.back().said().name() == "Bea");
  speak(renamed, "Give me your purse");
  CHECK(allies.ann.heard.back().said().name() == "Ann (2)");

  TestClient& namesake = allies.server.guest("\u0391nn");
  namesake.ask(join_frame(allies.ann.match()));
  CHECK(allies.ann.table.seats(namesake.table.your_seat()).name() == "\u0391nn (2)");
}

}  // namespace
}  // namespace othismos
