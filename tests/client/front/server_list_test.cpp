#include "client/modules/front/server_list.h"

#include "client/modules/front/account_forms.h"
#include "tests/support/catch.h"
#include "tests/support/guest.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

using namespace std::chrono_literals;

Lookout::Sighting sighting_of(const char* address, const char* name, bool plaintext = false) {
  Lookout::Sighting sighting{parse_address(address)};
  sighting.beacon.set_name(name);
  sighting.beacon.set_players(3);
  sighting.beacon.set_plaintext(plaintext);
  return sighting;
}

Words rows_in_words(const ServerFacts& facts) {
  Words all;
  for (const ServerRow& row : server_rows(facts))
    all.push_back(row.title + "|" + row.players + "|" + row.ping + (row.current ? "|here" : ""));
  return all;
}

TEST_CASE("Server list: its own is first and none is listed twice") {
  const ServerFacts facts{
      .venue = {"Ann", true, "127.0.0.1:0"},
      .connected = true,
      .own_addresses = {"127.0.0.1:5", "192.0.2.1:5"},
      .saved = {"a:1", "127.0.0.1:5", "192.0.2.2:5"},
      .nearby = {sighting_of("192.0.2.3:5", "Argos"), sighting_of("192.0.2.1:5", "Mine"),
                 sighting_of("192.0.2.2:5", "Sparta"), sighting_of("192.0.2.4:5", "Bare", true)},
      .readings = {{"a:1", {20ms, 1}}, {"192.0.2.2:5", {2ms}}}};
  CHECK(rows_in_words(facts) == Words{"Your own server|||here", "a:1|1 player|20 ms",
                                      "Sparta|3 players|2 ms", "Argos|3 players|"});
}

TEST_CASE("Server list: the one joined is marked however its address was typed") {
  CHECK(rows_in_words({.venue = {"Ann", false, "a"}, .connected = true, .saved = {"a:7480"}}) ==
        Words{"Your own server||", "a:7480|||here"});
}

TEST_CASE("Server list: four are asked at once and each no oftener than every ten seconds") {
  ProbeSchedule schedule;
  const Words all{"a", "b", "c", "d", "e"};
  const ProbeSchedule::Time start;
  CHECK(schedule.take_due(all, start) == Words{"a", "b", "c", "d"});
  CHECK(schedule.take_due(all, start + 1s).empty());
  schedule.answered("a");
  schedule.answered("b");
  CHECK(schedule.take_due(all, start + 9s) == Words{"e"});
  CHECK(schedule.take_due(all, start + 10s) == Words{"a"});
  schedule.answered("a");
  CHECK(schedule.take_due(all, start + 30s) == Words{"b"});
}

TEST_CASE("Forms: each says what it still lacks") {
  CHECK(JoinForm{" "}.fault() == "Type an address, or paste an invite.");
  CHECK_FALSE(JoinForm{"host:port"}.fault().empty());
  CHECK(JoinForm{" host "}.address() == "host:7480");
  CHECK(JoinForm{"Come! othismos://host:9/play/ab/cd"}.address() == "host:9");
  CHECK(PlayerForm{" "}.fault() == "Type a name first.");
  CHECK(PlayerForm{"Ann"}.fault().empty());
  CHECK(PlayerForm{"Ann", "", true}.fault() == "Type the password first.");
  CHECK(PasswordForm{true, "", "new", "new"}.fault() == "Type the old password.");
  CHECK(PasswordForm{false, "", "new", "now"}.fault() == "The two new passwords differ.");
  CHECK(PasswordForm{false, "", "new", "new"}.fault().empty());
}

ServerReading reading_from(EventLoop& loop, const Address& address, bool plaintext,
                           Milliseconds patience = 20s) {
  StatusProbe probe(patience);
  probe.ask(address.text(), plaintext);
  std::map<std::string, ServerReading> readings;
  run_until(loop, [&] { return !(readings = probe.take_readings()).empty(); });
  return readings.at(address.text());
}

// It answers every frame with the same bytes, or with none.
struct CannedServer {
  CannedServer(EventLoop& loop, const std::optional<std::string>& answer)
      : listener(loop, {"127.0.0.1", 0}, std::nullopt, {}, [this, answer](const auto& accepted) {
          connection = accepted;
          const auto hear = [this, answer](std::string_view body) {
            heard.emplace_back().ParseFromString(std::string(body));
            if (answer) connection->send(*answer);
          };
          return Connection::Handlers{.frame = hear, .lost = [](const std::string&) {}};
        }) {}
  CannedServer(const CannedServer&) = delete;
  CannedServer& operator=(const CannedServer&) = delete;
  ~CannedServer() {
    if (connection) connection->close();
  }

  std::shared_ptr<Connection> connection;
  std::vector<wire::ClientFrame> heard;
  Listener listener;
};

TEST_CASE("Probe: a real server tells its players and makes no account") {
  ServerProcess server({"--memory"});
  EventLoop loop;
  const Guest guest(loop, {.address = server.address, .name = "Ann"});
  const ServerReading reading = reading_from(loop, server.address, false);
  CHECK(reading.players == 1);
  CHECK(reading.ping);
  server.stop();
  const std::string log = server.errors();
  CHECK(log.find("welcomed") != std::string::npos);
  CHECK(log.find("welcomed") == log.rfind("welcomed"));
}

TEST_CASE("Probe: a server is sent only the question, and its farewell is shown") {
  wire::ServerFrame frame;
  frame.mutable_farewell()->set_code(wire::Refusal::TOO_FAST);
  frame.mutable_farewell()->set_reason("Ask again later.");
  EventLoop loop;
  const CannedServer server(loop, frame.SerializeAsString());
  const ServerReading reading = reading_from(loop, server.listener.address(), true);
  CHECK(reading.ping);
  CHECK(reading == ServerReading{.ping = reading.ping, .trouble = "Ask again later."});
  REQUIRE(server.heard.size() == 1);
  CHECK(server.heard[0].ShortDebugString() == "get_status { }");
}

TEST_CASE("Probe: a server that is silent or speaks nonsense is unreachable") {
  EventLoop loop;
  const CannedServer silent(loop, std::nullopt);
  CHECK(reading_from(loop, silent.listener.address(), true, 100ms) ==
        ServerReading{.trouble = "Can't reach it: it does not answer."});
  const CannedServer foreign(loop, "\xFF\xFF");
  CHECK(reading_from(loop, foreign.listener.address(), true) ==
        ServerReading{.trouble = "It does not speak this game's protocol."});
}

TEST_CASE("Probe: a refusal is passed on unless it is no fit line") {
  const bool fit = GENERATE(true, false);
  wire::ServerFrame frame;
  frame.mutable_farewell()->set_code(wire::Refusal::BANNED);
  frame.mutable_farewell()->set_reason(fit ? "Go away." : std::string(5000, 'a'));
  EventLoop loop;
  const CannedServer server(loop, frame.SerializeAsString());
  CHECK(reading_from(loop, server.listener.address(), true).trouble ==
        (fit ? "Go away." : "It turned the question down."));
}

}  // namespace
}  // namespace othismos
