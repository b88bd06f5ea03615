// Passwords, limits, and the host's commands.
#include <catch2/catch.hpp>

#include "server/store/database.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

using Catch::Contains;

wire::Hello hello_of(const std::string& name, const std::string& password = "") {
  wire::Hello hello;
  hello.set_name(name);
  hello.set_password(password);
  return hello;
}

std::string farewell_to(const Caller& caller) {
  return caller.heard.empty() ? "" : caller.heard.back().farewell().reason();
}

std::string set_password(Caller& caller, const std::string& password) {
  wire::ClientFrame frame;
  frame.mutable_set_password()->set_password(password);
  return caller.ask(frame);
}

std::string speak(Caller& caller, const std::string& text) {
  wire::ClientFrame frame;
  frame.mutable_say()->set_text(text);
  return caller.ask(frame);
}

TEST_CASE("A password carries an account to another machine, and no secret is stored as it is") {
  Pair pair;
  CHECK_THAT(set_password(pair.ann, "short"), Contains("8 characters"));
  REQUIRE(set_password(pair.ann, "molon lab\u00e9").empty());
  CHECK_THAT(set_password(pair.house.guest("Ann"), "another one"), Contains("Another player"));
  pair.house.restart();
  CHECK_THAT(farewell_to(pair.house.greet(hello_of("Ann", "molon labe"))),
             Contains("name and password"));
  // The accent is typed as a letter of its own.
  const Caller& elsewhere = pair.house.greet(hello_of("Ann", "molon labe\u0301"));
  CHECK(elsewhere.welcome.matches(0) == pair.ann.match());

  std::string stored;
  for (const auto& file : std::filesystem::directory_iterator(pair.house.data.path()))
    stored += read_file(file);
  CHECK(stored.find("$argon2id$") != std::string::npos);
  for (const std::string& secret :
       {std::string("molon"), pair.ann.welcome.token(), pair.ann.table.invite()})
    CHECK(stored.find(secret) == std::string::npos);
}

TEST_CASE("A server's password keeps out all who lack it") {
  House house({.password = "open sesame"});
  wire::Hello hello = hello_of("Ann");
  CHECK_THAT(farewell_to(house.greet(hello)), Contains("needs its password"));
  hello.set_server_password("open barley");
  CHECK_THAT(farewell_to(house.greet(hello)), Contains("not this server's password"));
  hello.set_server_password("open sesame");
  CHECK_FALSE(house.greet(hello).closed);

  // Past ten wrong guesses, a right one can't be told from them.
  for (int guess = 2; guess < 10; ++guess) house.guest("Ann");
  CHECK_THAT(farewell_to(house.greet(hello)), Contains("too many logins"));
}

TEST_CASE("Each limit on an address is named when it is reached, and spares other addresses") {
  House house({.limits = {.connections_per_address = 2, .logins_per_minute = 3}});
  Caller& first = house.guest("One");
  house.guest("Two");
  CHECK_THAT(farewell_to(house.guest("Three")), Contains("2 connections from one address"));
  CHECK_FALSE(house.greet(hello_of("Far"), "192.0.2.2").closed);
  first.hang_up();
  house.guest("Three").hang_up();
  CHECK_THAT(farewell_to(house.guest("Four")), Contains("too many logins"));
  Caller& back = house.bring_back(first);
  CHECK_FALSE(back.closed);
  back.hang_up();
  house.wait(20);
  CHECK_FALSE(house.guest("Four").closed);
}

TEST_CASE("Requests and chat past their rates are refused, until time has passed") {
  House house({.limits = {.requests_per_second = 2, .chat_per_minute = 6}});
  Caller& ann = house.guest("Ann");
  // Twenty seconds' worth of chat, and ten of requests, may come at once.
  for (int said = 0; said < 2; ++said) CHECK(speak(ann, "Hail").empty());
  CHECK_THAT(speak(ann, "Hail"), Contains("6 messages a minute"));
  for (int asked = 3; asked < 20; ++asked) CHECK(ann.ask(listing_frame()).empty());
  CHECK_THAT(ann.ask(listing_frame()), Contains("2 requests a second"));
  CHECK_THAT(house.bring_back(ann).ask(listing_frame()), Contains("2 requests a second"));
  house.wait(10);
  CHECK(speak(ann, "Hail").empty());
}

TEST_CASE("Matches are limited for each account, in all, and by the AI's work") {
  House house({.limits = {.matches = 2, .matches_per_account = 1, .thoughts = 1}});
  const auto table = plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, false);
  Caller& ann = house.guest("Ann");
  CHECK(ann.ask(table).empty());
  CHECK_THAT(ann.ask(table), Contains("You are in 1 matches"));
  house.lobby().counters().thoughts = 1;
  Caller& bea = house.guest("Bea");
  CHECK_THAT(bea.ask(plan_match(options_for("cards"), {{{wire::PERSON}, {wire::HARD_AI}}}, true)),
             Contains("AI is busy"));
  CHECK(bea.ask(table).empty());
  CHECK_THAT(house.guest("Cleo").ask(table), Contains("holds 2 matches"));
}

TEST_CASE("A connection has 10 seconds to greet, and is dropped within 15 of silence") {
  House house;
  const Caller& mute = house.connect();
  Caller& ann = house.guest("Ann");
  ann.silent = true;
  house.wait(9);
  CHECK_FALSE(mute.closed);
  house.wait(1);
  CHECK_THAT(farewell_to(mute), Contains("within 10 seconds"));
  CHECK_FALSE(ann.closed);
  house.wait(4);
  CHECK(ann.closed);
}

TEST_CASE("Text in any script survives whole, and control characters are refused") {
  House house;
  Caller& ann = house.guest("李 Ἄννα 'x' 🏺");
  CHECK(speak(ann, "مرحبا {} %s'); DROP TABLE accounts").empty());
  CHECK(ann.heard.back().said().name() == "李 Ἄννα 'x' 🏺");
  CHECK(ann.heard.back().said().text() == "مرحبا {} %s'); DROP TABLE accounts");
  CHECK_THAT(speak(ann, "two\nlines"), Contains("control character"));
  CHECK_THAT(farewell_to(house.guest("\x1b[2J")), Contains("control character"));
}

TEST_CASE("The host can announce, mute, kick and ban, and a ban outlasts a restart") {
  Pair pair;
  House& house = pair.house;
  house.order({"announce", "Back", "at", "six"});
  CHECK(pair.bea.heard.back().notice().text() == "Back at six");
  CHECK_THAT(house.order({"list"}).text, Contains("\"Ann\"") && Contains(pair.ann.match()));
  house.order({"mute", "Ann"});
  CHECK_THAT(speak(pair.ann, "Hail"), Contains("muted"));
  house.order({"unmute", "Ann"});
  CHECK(speak(pair.ann, "Hail").empty());
  house.order({"kick", "Bea"});
  CHECK(pair.bea.closed);
  CHECK_FALSE(house.bring_back(pair.bea).closed);

  house.order({"ban", "Ann"});
  house.order({"ban-address", "192.0.2.9"});
  house.restart();
  CHECK_THAT(farewell_to(house.bring_back(pair.ann)), Contains("banned"));
  CHECK_THAT(farewell_to(house.greet(hello_of("New"), "192.0.2.9")), Contains("address is banned"));
  house.guest("Twin");
  house.guest("Twin");
  CHECK_THAT(house.order({"ban", "Twin"}).text, Contains("Several"));
  CHECK_FALSE(house.order({"ban", "Nobody"}).done);
  CHECK_FALSE(house.order({"dance"}).done);
}

TEST_CASE("The host can end a match, which then takes no command") {
  Pair pair;
  CHECK(pair.house.order({"end", pair.ann.match()}).done);
  CHECK(pair.bea.table.abandoned());
  CHECK_THROWS_WITH(pair.mover().pass(), Contains("is over"));
  pair.house.restart();
  CHECK(pair.house.bring_back(pair.ann).welcome.matches().empty());
}

TEST_CASE("A reset password replaces the old one and every token") {
  Pair pair;
  set_password(pair.ann, "forgotten one");
  const std::string said = pair.house.order({"reset-password", "Ann"}).text;
  CHECK(pair.ann.closed);
  CHECK(pair.house.greet(hello_of("Ann", "forgotten one")).closed);
  CHECK(
      pair.house.greet(hello_of("Ann", said.substr(said.rfind(' ') + 1))).welcome.matches_size() ==
      1);
  CHECK(pair.house.bring_back(pair.ann).welcome.matches().empty());
}

TEST_CASE("A deleted account concedes, and its name and login are gone") {
  Pair pair;
  set_password(pair.ann, "molon labe");
  CHECK(pair.house.order({"delete-account", "Ann"}).done);
  CHECK(pair.bea.update.over());
  pair.house.restart();
  CHECK(pair.house.greet(hello_of("Ann", "molon labe")).closed);
  CHECK(pair.house.bring_back(pair.bea).table.seats(0).name() == "Someone");
}

TEST_CASE("A finished match is listed with its winner, and the time that it ended") {
  Pair pair({}, GENERATE("skirmish", "phalanx", "cards"));
  const std::time_t before = std::time(nullptr);
  pair.ann.play(concession());
  pair.house.restart();
  Caller& back = pair.house.bring_back(pair.bea);
  back.ask(listing_frame(true));
  const wire::Outcome outcome = back.heard.back().listing().tables().at(0).outcome();
  CHECK(outcome.winner() == 1);
  CHECK(outcome.ended_at() >= before);
  CHECK(outcome.ended_at() <= std::time(nullptr));
}

TEST_CASE("Finished matches are listed to their players, and kept as long as the host says") {
  Pair pair({}, "cards", {.keep_days = 30});
  pair.ann.play(concession());
  const int age = GENERATE(29, 31);
  Database(pair.house.data.path() / "othismos.db")
      .run("UPDATE matches SET finished_at = finished_at - 86400 * ?", {age});
  pair.house.restart();
  pair.house.wait(1);
  Caller& back = pair.house.bring_back(pair.bea);
  back.ask(listing_frame(true));
  CHECK(back.heard.back().listing().tables_size() == (age < 30 ? 1 : 0));
}

}  // namespace
}  // namespace othismos
