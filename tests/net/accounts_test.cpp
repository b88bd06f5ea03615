// Passwords, limits, and the operator's commands.

#include "server/store/sqlite/database.h"
#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

TEST_CASE("A password carries an account to another machine, and no secret is stored as it is") {
  Pair pair;
  CHECK_THAT(set_password(pair.ann, "short"), Contains("8 characters"));
  REQUIRE(set_password(pair.ann, "molon lab\u00e9").empty());
  CHECK_THAT(set_password(pair.server.guest("Ann"), "another one"), Contains("Another player"));
  pair.server.restart();
  CHECK_THAT(farewell_to(pair.server.greet(hello_of("Ann", "molon labe"))),
             Contains("name and password"));
  // The accent is typed as a letter of its own.
  const TestClient& elsewhere = pair.server.greet(hello_of("Ann", "molon labe\u0301"));
  CHECK(elsewhere.welcome.matches(0) == pair.ann.match());

  std::string stored;
  for (const auto& file : std::filesystem::directory_iterator(pair.server.data.path()))
    stored += read_file(file);
  CHECK(stored.find("$argon2id$") != std::string::npos);
  for (const std::string& secret :
       {std::string("molon"), pair.ann.welcome.token(), pair.ann.table.invite()})
    CHECK(stored.find(secret) == std::string::npos);
}

TEST_CASE("A server's password keeps out all who lack it") {
  TestServer server({.password = "open sesame"});
  wire::Hello hello = hello_of("Ann");
  CHECK_THAT(farewell_to(server.greet(hello)), Contains("needs its password"));
  hello.set_server_password("open barley");
  CHECK_THAT(farewell_to(server.greet(hello)), Contains("not this server's password"));
  hello.set_server_password("open sesame");
  CHECK_FALSE(server.greet(hello).closed);

  // Past ten wrong guesses, a right one can't be told from them.
  for (int guess = 2; guess < 10; ++guess) server.guest("Ann");
  CHECK_THAT(farewell_to(server.greet(hello)), Contains("too many logins"));
}

TEST_CASE("Each limit on an address is named when it is reached, and spares other addresses") {
  TestServer server({.limits = {.connections_per_address = 2, .logins_per_minute = 3}});
  TestClient& first = server.guest("One");
  server.guest("Two");
  CHECK_THAT(farewell_to(server.guest("Three")), Contains("2 connections from one address"));
  CHECK_FALSE(server.greet(hello_of("Far"), "192.0.2.2").closed);
  first.hang_up();
  server.guest("Three").hang_up();
  CHECK_THAT(farewell_to(server.guest("Four")), Contains("too many logins"));
  TestClient& back = server.bring_back(first);
  CHECK_FALSE(back.closed);
  back.hang_up();
  server.wait(20);
  CHECK_FALSE(server.guest("Four").closed);
}

TEST_CASE("Requests and chat past their rates are refused, until time has passed") {
  TestServer server({.limits = {.requests_per_second = 2, .chat_per_minute = 6}});
  TestClient& ann = server.guest("Ann");
  // Twenty seconds' worth of chat, and ten of requests, may come at once.
  for (int said = 0; said < 2; ++said) CHECK(speak(ann, "Hail").empty());
  CHECK_THAT(speak(ann, "Hail"), Contains("6 messages a minute"));
  for (int asked = 3; asked < 20; ++asked) CHECK(ann.ask(listing_frame()).empty());
  CHECK_THAT(ann.ask(listing_frame()), Contains("2 requests a second"));
  CHECK_THAT(server.bring_back(ann).ask(listing_frame()), Contains("2 requests a second"));
  server.wait(10);
  CHECK(speak(ann, "Hail").empty());
}

TEST_CASE("Matches are limited for each account, in all, and by the AI's work") {
  TestServer server({.limits = {.matches = 2, .matches_per_account = 1, .thoughts = 1}});
  const auto table = plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, false);
  TestClient& ann = server.guest("Ann");
  CHECK(ann.ask(table).empty());
  CHECK_THAT(ann.ask(table), Contains("You are in 1 matches"));
  server.held = {Thread::ai};
  server.node().shard(0).offload(Labour::thought, [] {}, [] {});
  TestClient& bea = server.guest("Bea");
  CHECK_THAT(bea.ask(plan_match(options_for("cards"), {{{wire::PERSON}, {wire::HARD_AI}}}, true)),
             Contains("AI is busy"));
  CHECK(bea.ask(table).empty());
  CHECK_THAT(server.guest("Cleo").ask(table), Contains("holds 2 matches"));
}

TEST_CASE("While the store is away, greetings wait for it only up to a bound") {
  TestServer server;
  server.held = {Thread::reader};
  for (int tries = 0; tries < 4096; ++tries) server.guest("Ann").hang_up();
  CHECK_THAT(farewell_to(server.guest("Ann")), Contains("too many greetings"));
}

TEST_CASE("A connection has 10 seconds to greet, and is dropped within 15 of silence") {
  TestServer server;
  const TestClient& mute = server.connect();
  TestClient& ann = server.guest("Ann");
  ann.silent = true;
  server.wait(9);
  CHECK_FALSE(mute.closed);
  server.wait(1);
  CHECK_THAT(farewell_to(mute), Contains("within 10 seconds"));
  CHECK_FALSE(ann.closed);
  server.wait(4);
  CHECK(ann.closed);
}

TEST_CASE("Text in any script survives whole, and control characters are refused") {
  TestServer server;
  TestClient& ann = server.guest("李 Ἄννα 'x' 🏺");
  CHECK(speak(ann, "مرحبا {} %s'); DROP TABLE accounts").empty());
  CHECK(ann.heard.back().said().name() == "李 Ἄννα 'x' 🏺");
  CHECK(ann.heard.back().said().text() == "مرحبا {} %s'); DROP TABLE accounts");
  CHECK_THAT(speak(ann, "two\nlines"), Contains("control character"));
  CHECK_THAT(farewell_to(server.guest("\x1b[2J")), Contains("control character"));
}

TEST_CASE("The operator can announce, mute, kick and ban, and a ban outlasts a restart") {
  Pair pair;
  TestServer& server = pair.server;
  server.order({"announce", "Back", "at", "six"});
  CHECK(pair.bea.heard.back().notice().text() == "Back at six");
  CHECK_THAT(server.order({"list"}).text, Contains("\"Ann\"") && Contains(pair.ann.match()));
  server.order({"mute", "Ann"});
  CHECK_THAT(speak(pair.ann, "Hail"), Contains("muted"));
  server.order({"unmute", "Ann"});
  CHECK(speak(pair.ann, "Hail").empty());
  server.order({"kick", "Bea"});
  CHECK(pair.bea.closed);
  CHECK_FALSE(server.bring_back(pair.bea).closed);

  server.order({"ban", "Ann"});
  server.order({"ban-address", "192.0.2.9"});
  server.restart();
  CHECK_THAT(farewell_to(server.bring_back(pair.ann)), Contains("banned"));
  CHECK_THAT(farewell_to(server.greet(hello_of("New"), "192.0.2.9")),
             Contains("address is banned"));
  server.guest("Twin");
  server.guest("Twin");
  CHECK_THAT(server.order({"ban", "Twin"}).text, Contains("Several"));
  CHECK_FALSE(server.order({"ban", "Nobody"}).done);
  CHECK_FALSE(server.order({"dance"}).done);
}

TEST_CASE("The operator can end a match, which then takes no command") {
  Pair pair;
  CHECK(pair.server.order({"end", pair.ann.match()}).done);
  CHECK(pair.bea.table.abandoned());
  CHECK_THROWS_WITH(pair.mover().pass(), Contains("is over"));
  pair.server.restart();
  CHECK(pair.server.bring_back(pair.ann).welcome.matches().empty());
}

TEST_CASE("A reset password replaces the old one and every token") {
  Pair pair;
  set_password(pair.ann, "forgotten one");
  const std::string said = pair.server.order({"reset-password", "Ann"}).text;
  CHECK(pair.ann.closed);
  CHECK(pair.server.greet(hello_of("Ann", "forgotten one")).closed);
  CHECK(
      pair.server.greet(hello_of("Ann", said.substr(said.rfind(' ') + 1))).welcome.matches_size() ==
      1);
  CHECK(pair.server.bring_back(pair.ann).welcome.matches().empty());
}

TEST_CASE("A deleted account concedes, and its name and login are gone") {
  Pair pair;
  set_password(pair.ann, "molon labe");
  CHECK(pair.server.order({"delete-account", "Ann"}).done);
  CHECK(pair.bea.update.over());
  pair.server.restart();
  CHECK(pair.server.greet(hello_of("Ann", "molon labe")).closed);
  CHECK(pair.server.bring_back(pair.bea).table.seats(0).name() == "Someone");
}

TEST_CASE("A finished match is listed with its winner, and the time that it ended") {
  Pair pair({}, GENERATE("skirmish", "phalanx", "cards"));
  const std::time_t before = std::time(nullptr);
  pair.ann.play(concession());
  pair.server.restart();
  TestClient& back = pair.server.bring_back(pair.bea);
  back.ask(listing_frame(true));
  const wire::Outcome outcome = back.heard.back().listing().tables().at(0).outcome();
  CHECK(outcome.winner() == 1);
  CHECK(outcome.ended_at() >= before);
  CHECK(outcome.ended_at() <= std::time(nullptr));
}

TEST_CASE("Finished matches are listed to their players, and kept as long as the operator says") {
  Pair pair({}, "cards", {.keep_days = 30});
  pair.ann.play(concession());
  const int age = GENERATE(29, 31);
  Database(pair.server.data.path() / "othismos.db")
      .run("UPDATE matches SET finished_at = finished_at - 86400 * ?", {age});
  pair.server.restart();
  pair.server.wait(1);
  TestClient& back = pair.server.bring_back(pair.bea);
  back.ask(listing_frame(true));
  CHECK(back.heard.back().listing().tables_size() == (age < 30 ? 1 : 0));
}

TEST_CASE("Changing a password needs the old one, and shuts out every other token") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  REQUIRE(set_password(ann, "the first one").empty());
  const TestClient& elsewhere = server.greet(hello_of("Ann", "the first one"));
  CHECK_THAT(set_password(ann, "the second one"), Contains("Give your old password"));
  CHECK_THAT(set_password(ann, "the second one", "a guess"), Contains("not your old password"));
  CHECK_FALSE(elsewhere.closed);

  REQUIRE(set_password(ann, "the second one", "the first one").empty());
  CHECK_THAT(farewell_to(elsewhere), Contains("has been changed"));
  server.restart();
  CHECK(server.bring_back(ann).welcome.account() == ann.welcome.account());
  CHECK(server.bring_back(elsewhere).welcome.account() != ann.welcome.account());
  CHECK(server.greet(hello_of("Ann", "the first one")).closed);
  CHECK(server.greet(hello_of("Ann", "the second one")).welcome.account() == ann.welcome.account());
}

TEST_CASE("The operator finds and recovers an account that is offline, under any name it had") {
  Pair pair;
  wire::Hello renamed = hello_of("Zoe");
  renamed.set_token(pair.ann.welcome.token());
  pair.server.greet(renamed);
  pair.server.restart();
  const std::string id = pair.ann.welcome.account();
  CHECK_THAT(pair.server.order({"find", "ann"}).text,
             Contains(id) && Contains("\"Zoe\"") && Contains(pair.ann.match()));

  // Someone else may have claimed its name meanwhile.
  const bool claimed = GENERATE(false, true);
  if (claimed) REQUIRE(set_password(pair.server.guest("Zoe"), "mine from now").empty());
  const std::string said = pair.server.order({"reset-password", id}).text;
  const std::string login = claimed ? "player-" + id : "Zoe";
  REQUIRE_THAT(said, Contains("\"" + login + "\""));
  CHECK(pair.server.greet(hello_of(login, said.substr(said.rfind(' ') + 1))).welcome.account() ==
        id);
}

TEST_CASE("A ban by name finds one who has gone, and never guesses between two") {
  TestServer server;
  TestClient& pest = server.guest("Ann");
  pest.hang_up();
  if (GENERATE(false, true)) {
    const TestClient& ann = server.guest("Ann");
    CHECK_THAT(server.order({"ban", "Ann"}).text,
               Contains(ann.welcome.account()) && Contains(pest.welcome.account()));
    CHECK_FALSE(ann.closed);
    CHECK(server.order({"ban", pest.welcome.account()}).done);
  } else {
    CHECK(server.order({"ban", "Ann"}).done);
  }
  CHECK_THAT(farewell_to(server.bring_back(pest)), Contains("banned"));
}

TEST_CASE("Logins and the operator's actions are logged, and no password is") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  set_password(ann, "molon labe");
  server.greet(hello_of("Ann", "a bad guess"), "192.0.2.66");
  server.greet(hello_of("Ann", "molon labe"), "192.0.2.7");
  const std::string said = server.order({"reset-password", "Ann"}).text;
  CHECK_THAT(server.log(), Contains("a login as \"Ann\" from 192.0.2.66 failed") &&
                               Contains(ann.welcome.account() + " \"Ann\" from 192.0.2.7") &&
                               Contains("reset-password \"Ann\" is done"));
  for (const std::string& secret : {std::string("molon"), std::string("guess"), ann.welcome.token(),
                                    said.substr(said.rfind(' ') + 1)})
    CHECK_THAT(server.log(), !Contains(secret));
}

TEST_CASE("A ban covers its address or range, however it is typed, and no more") {
  const auto [typed, inside, outside] = GENERATE(table<std::string, std::string, std::string>(
      {{"192.0.2.9", "192.0.2.9", "192.0.2.8"},
       {"::ffff:192.0.2.9", "192.0.2.9", "192.0.2.8"},
       {"192.0.2.77/26", "192.0.2.127", "192.0.2.128"},
       {"2001:DB8:0:0:1::7", "2001:db8::/64", "2001:db8:0:1::/64"},
       {"2001:db8::/48", "2001:db8:0:ffff::/64", "2001:db8:1::/64"}}));
  TestServer server;
  const TestClient& here = server.greet(hello_of("Here"), inside);
  REQUIRE(server.order({"ban-address", typed}).done);
  CHECK(here.closed);
  server.restart();
  CHECK(server.greet(hello_of("In"), inside).closed);
  CHECK_FALSE(server.greet(hello_of("Out"), outside).closed);
  REQUIRE(server.order({"unban-address", typed}).done);
  server.restart();
  CHECK_FALSE(server.greet(hello_of("In"), inside).closed);
}

TEST_CASE("What is no address, or is most of them, is not banned") {
  TestServer server;
  const std::string typed = GENERATE("cafe", "192.0.2", "192.0.2.256", "192.0.2.1/33", "192.0.2.1/",
                                     "192.0.2.1:7480", "0.0.0.0/0", "::/0", "192.0.2.1/-90");
  CHECK_THAT(server.order({"ban-address", typed}).text, Contains("no address or range"));
  CHECK_FALSE(server.order({"unban-address", "192.0.2.1"}).done);
}

TEST_CASE("A damaged account is named in the log, and costs nobody else anything") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  set_password(ann, "molon labe");
  const auto damage = [&] {
    Database(server.data.path() / "othismos.db")
        .run("UPDATE accounts SET record = x'ff' WHERE id = ?", {ann.welcome.account()});
  };
  // While its password is being checked, too.
  server.held = {Thread::hasher};
  const TestClient& logging_in = server.greet(hello_of("Ann", "molon labe"));
  damage();
  server.held = {};
  server.settle();
  CHECK_THAT(farewell_to(logging_in), Contains("fault"));
  CHECK_THAT(farewell_to(server.bring_back(ann)), Contains("fault"));
  CHECK_THAT(server.log(), Contains("account " + ann.welcome.account() + " can't be read"));
  CHECK(server.guest("Ann").welcome.shown_name() == "Ann (unproved)");
}

}  // namespace
}  // namespace othismos
