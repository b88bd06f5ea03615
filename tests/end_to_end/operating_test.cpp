// The server process in trouble: a reload, too few files, a lost database.
#include <httplib.h>

#include "server/net/admin/socket.h"
#include "server/net/identity.h"
#include "tests/support/catch.h"
#include "tests/support/guest.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

void await_log(EventLoop& loop, const Process& server, const std::string& words) {
  run_until(loop, [&] { return server.errors().find(words) != std::string::npos; });
}

std::string key_served_by(EventLoop& loop, const ServerProcess& server) {
  std::string key;
  const auto connection = dial(loop, server.address, false,
                               {.opened = [&](const Certificate& served) { key = served.key_pin; },
                                .frame = [](auto) {},
                                .lost = [](auto&) {}});
  run_until(loop, [&] { return !key.empty(); });
  connection->close();
  return key;
}

TEST_CASE("SIGHUP reloads the certificate and the settings, or neither, and drops nobody") {
  const ScratchFolder folder;
  const auto pem = folder.write("both.pem", make_identity());
  const auto config = folder.write("server.toml", "max-matches = 1\n");
  const ServerProcess server({"--memory", "--config", config, "--certificate", pem, "--key", pem});
  EventLoop loop;
  Guest guest(loop, {.address = server.address, .name = "Ann"});
  const auto table = plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, true);
  REQUIRE_FALSE(guest.ask(table).refusal);
  const std::string first_key = key_served_by(loop, server);

  folder.write("server.toml", "max-matches = 2\n");
  folder.write("both.pem", "half written");
  kill(server.id(), SIGHUP);
  await_log(loop, server, "nothing is reloaded");
  CHECK(guest.ask(table).refusal);
  CHECK(key_served_by(loop, server) == first_key);

  folder.write("both.pem", make_identity());
  kill(server.id(), SIGHUP);
  await_log(loop, server, "reloaded the certificate");
  CHECK_FALSE(guest.ask(table).refusal);
  CHECK(key_served_by(loop, server) != first_key);
  CHECK(guest.link.counts().reconnects == 0);
}

TEST_CASE("With no file to spare, the server says so, and its operator can still reach it") {
  const ScratchFolder data;
  const Process server({"prlimit", "--nofile=100", program("othismos-server"), "--listen",
                        "127.0.0.1:0", "--unlisted", "--data", data.path(), "--plaintext",
                        "--load-test", "--threads", "2", "--metrics", "0"});
  const Address address = parse_address(replaced(server.first_line(), "listening on ", ""));
  const std::string lines = server.output();
  httplib::Client scraper("127.0.0.1", std::stoi(lines.substr(lines.rfind(':') + 1)));
  EventLoop loop;
  std::vector<std::shared_ptr<Connection>> crowd;
  while (crowd.size() < 150)
    crowd.push_back(dial(loop, address, true, {.frame = [](auto) {}, .lost = [](auto&) {}}));
  await_log(loop, server, "limit on open files");
  CHECK(ask_admin(data.path() / "admin.sock", {"status"}).done);
  run_until(loop, [&] { return scraper.Get("/health")->status == 503; });

  for (const auto& connection : crowd) connection->close();
  run_until(loop, [&] { return scraper.Get("/health")->status == 200; });
  CHECK(Guest(loop, {.address = address, .plaintext = true, .name = "Ann"}).link.online());
}

TEST_CASE("A server that has lost its database does not start as a new one") {
  const ScratchFolder data;
  REQUIRE(ServerProcess({"--data", data.path()}).stop() == 0);
  remove(data.path() / "othismos.db");
  Process again({program("othismos-server"), "--listen", "127.0.0.1:0", "--data", data.path()});
  CHECK(again.wait() == 1);
  CHECK_THAT(again.errors(), Contains("othismos.db is missing"));
}

TEST_CASE("A match between AIs is paced, and one with a person in it is not") {
  const ServerProcess server({"--memory", "--ai-pace-ms", "10000"});
  EventLoop loop;
  Guest watcher(loop, {.address = server.address, .name = "Ann"});
  watcher.ask(plan_match(options_for("skirmish"), {{{wire::EASY_AI}, {wire::EASY_AI}}}, true));
  Guest player(loop, {.address = server.address, .name = "Bea"});
  player.ask(plan_solo_match(options_for("skirmish"), {wire::EASY_AI}));
  // The AI's thoughts are taken in turn, so the other match's would have come first.
  run_until(loop, [&] { return player.feed().view.sequence() == 2; });
  watcher.catch_up();
  CHECK(watcher.feed().view.sequence() == 1);
}

TEST_CASE("Trusted proxies are read as a list from the configuration") {
  const ScratchFolder folder;
  Process server({program("othismos-server"), "--memory", "--listen", "127.0.0.1:0", "--config",
                  folder.write("server.toml", "trusted-proxy = ['10.0.0.0/8', 'nowhere']\n")});
  CHECK(server.wait() == 1);
  CHECK_THAT(server.errors(), Contains("\"nowhere\" is neither an address nor a network"));
}

TEST_CASE("Bots finish their matches on brief prompts") {
  const ServerProcess server({"--memory", "--load-test"});
  Process bots({program("othismos-bots"), "--connect", server.address.text(), "--brief",
                "--matches", "4", "--mode", "skirmish,phalanx", "--timeout", "120", "--json"});
  CHECK(bots.wait() == 0);
  CHECK_THAT(bots.output(), Contains("\"matches_finished\":4"));
}

}  // namespace
}  // namespace othismos
