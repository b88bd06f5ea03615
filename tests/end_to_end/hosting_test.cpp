// The server process as an operator meets it: crashes, signals, a full disk, settings and backups.
#include <httplib.h>

#include <nlohmann/json.hpp>
#include <random>
#include <regex>
#include <thread>

#include "client/bots/policy.h"
#include "client/link/plans.h"
#include "server/content/bundle.h"
#include "server/match/audit.h"
#include "server/net/admin/socket.h"
#include "server/net/identity.h"
#include "server/rules/values.h"
#include "server/store/store.h"
#include "shared/beacon.h"
#include "shared/replay_file.h"
#include "tests/end_to_end/finishing.h"
#include "tests/support/catch.h"
#include "tests/support/guest.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

wire::ClientFrame cards_with_the_ai() {
  return plan_match(options_for("cards"), {{{wire::PERSON}, {wire::EASY_AI}}}, true);
}

unsigned long commands_received(const std::filesystem::path& data) {
  const std::string status = ask_admin(data / "admin.sock", {"status"}).text;
  constexpr std::string_view key = "othismos_commands_total ";
  return std::stoul(status.substr(status.find(key) + key.size()));
}

TEST_CASE("Killed at 100 seeded points under bot load, the server loses nothing that was shown") {
  const ScratchFolder data;
  const Words flags{"--data", data.path(), "--load-test"};
  std::optional<ServerProcess> server(std::in_place, flags);
  const Address address = server.value().address;
  Process bots({program("othismos-bots"), "--connect", address.text(), "--mode", "mix", "--matches",
                "10", "--spectators", "1", "--think-ms", "2", "--seconds", "280", "--json"});
  // A witness in each life of the server: what it was shown must be there in the next.
  EventLoop loop;
  Guest witness(loop, {.address = address, .name = "Witness"});
  wire::ClientFrame endless = plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true);
  witness.ask(endless);
  std::mt19937 chance(7);
  for (int kill = 0; kill < 100; ++kill) {
    run_until(loop, [&] {
      return witness.link.online() && !witness.feed().resend &&
             (witness.feed().prompt || witness.feed().over);
    });
    const auto wanted = 10 + chance() % 90;
    run_until(loop, [&] { return commands_received(data.path()) >= wanted; });
    if (const auto prompt = witness.feed().prompt)
      witness.link.command(witness.match(), choose_answer(witness.feed().view, *prompt, chance));
    loop.run_for(Milliseconds(chance() % 3));
    server.value().stop(SIGKILL);
    run_until(loop, [&] { return !witness.link.online(); });
    server.emplace(flags, address.port);
  }
  run_until(loop, [&] { return commands_received(data.path()) >= 2000; });
  CHECK(bots.stop(SIGINT) == 0);
  INFO(bots.errors());
  const auto report = nlohmann::json::parse(bots.output());
  CHECK(report.at("reconnects") > 100);
  CHECK(report.at("commands") > 1000);
  for (const char* key : {"errors", "view_mismatches", "lost_commands"}) CHECK(report.at(key) == 0);
  CHECK(witness.link.counts().lost_commands + witness.link.counts().view_mismatches == 0);

  // No die was rolled again, and no command applied twice: the journal is one unbroken play.
  if (!witness.feed().over) {
    run_until(loop, [&] { return !witness.feed().pending; });
    witness.play(concession());
  }
  CHECK(audit(fetch_replay(loop, witness)).replayed);
}

TEST_CASE("SIGTERM tells the clients and exits 0") {
  ServerProcess server({"--memory"});
  EventLoop loop;
  Guest guest(loop, {.address = server.address, .name = "Ann"});
  guest.ask(plan_match(options_for("cards"), {{{wire::HARD_AI}, {wire::HARD_AI}}}, true));
  CHECK(server.stop() == 0);
  run_until(loop, [&] { return !guest.link.online(); });
  CHECK(guest.heard.back().notice().kind() == wire::Notice::STOPPING);
  CHECK(guest.link.status() == Link::Status::reconnecting);
}

TEST_CASE("On a full disk the server says why and stops, and all that it acknowledged is kept") {
  const ScratchFolder data;
  const Words flags{"--data", data.path(), "--load-test"};
  std::optional<ServerProcess> server(std::in_place, flags);
  EventLoop loop;
  Guest guest(loop, {.address = server.value().address, .name = "Ann"});
  guest.ask(cards_with_the_ai());
  run_until(loop, [&] { return guest.feed().prompt.has_value(); });
  const std::uint64_t shown = guest.feed().view.sequence();
  REQUIRE(
      Process({"prlimit", "--fsize=4096", "--pid", std::to_string(server.value().id())}).wait() ==
      0);
  guest.link.command(guest.match(), concession());
  CHECK(server.value().wait() == 1);
  CHECK_THAT(server.value().errors(), Contains("othismos.db") && Contains("disk"));
  run_until(loop, [&] { return !guest.link.online(); });
  CHECK(guest.feed().view.sequence() == shown);

  server.emplace(flags, guest.link.settings().address.port);
  run_until(loop, [&] { return guest.feed().over; });
  CHECK(guest.link.counts().lost_commands == 0);
}

TEST_CASE("A backup taken while the server runs restores its matches, accounts and certificate") {
  const ScratchFolder data;
  const ScratchFolder shelf;
  std::optional<ServerProcess> server(std::in_place, Words{"--data", data.path()});
  EventLoop loop;
  Guest guest(loop, {.address = server.value().address, .name = "Ann"});
  guest.ask(cards_with_the_ai());
  run_until(loop, [&] { return guest.feed().prompt.has_value(); });
  const Words backup{program("othismos-server"), "--data", data.path(), "admin", "backup",
                     shelf.path() / "copy"};
  CHECK(Process(backup).wait() == 0);
  CHECK(Process(backup).wait() == 1);
  server.emplace(Words{"--data", shelf.path() / "copy"}, guest.link.settings().address.port);
  run_until(loop, [&] { return guest.link.counts().reconnects == 1 && !guest.feed().resend; });
  play_out(loop, guest);
  CHECK(guest.link.counts().view_mismatches == 0);
}

TEST_CASE("Flags override the environment, which overrides the configuration") {
  const ScratchFolder folder;
  const auto file = folder.write("server.toml",
                                 "\xEF\xBB\xBF# Mine\r\nmemory = true\r\npassword = \"from, the # "
                                 "file\"\r\nmax-matches = 1_000\r\n");
  const auto [variable, flag, password] = GENERATE(table<std::string, std::string, std::string>(
      {{"", "", "from, the # file"}, {"env", "", "env"}, {"env", "--password=flag", "flag"}}));
  Words command{"env",
                "OTHISMOS_PASSWORD=" + variable,
                program("othismos-server"),
                "--config",
                file,
                "--listen",
                "127.0.0.1:0"};
  if (!flag.empty()) command.push_back(flag);
  const Process server(command);
  EventLoop loop;
  const Guest guest(loop,
                    {.address = parse_address(replaced(server.first_line(), "listening on ", "")),
                     .name = "Ann",
                     .server_password = password});
  CHECK(guest.link.online());
  CHECK_FALSE(Guest(loop, {.address = guest.link.settings().address, .name = "Bea"}).link.online());
  CHECK_THAT(server.errors(), !Contains(password));
}

TEST_CASE("The sample configuration is accepted, and a misspelt key is named") {
  const ScratchFolder folder;
  const std::string sample =
      std::regex_replace(read_file(source_folder / "deploy/othismos.toml"),
                         std::regex("\n# (max-|keep-days|absence|name)"), "\n$1");
  const auto check_with = [&](const std::string& text) {
    Process process({program("othismos-server"), "--config", folder.write("a.toml", text), "check",
                     source_folder / "server/data"});
    return process.wait() == 0 ? "" : process.errors();
  };
  CHECK(check_with(sample).empty());
  CHECK_THAT(check_with("\nmax-maches = 3"), Contains(":2: there is no setting \"max-maches\""));
}

TEST_CASE("The operator's own certificate is served") {
  const ScratchFolder folder;
  const auto pem = folder.write("both.pem", make_identity());
  EventLoop loop;
  std::set<std::string> fingerprints;
  for (int start = 0; start < 2; ++start) {
    const ServerProcess server({"--memory", "--certificate", pem, "--key", pem});
    fingerprints.insert(
        Guest(loop, {.address = server.address, .name = "Ann"}).link.settings().fingerprint);
  }
  CHECK(fingerprints.size() == 1);
}

TEST_CASE("Metrics and health are served on loopback, and hold all that the dashboard asks for") {
  const ScratchFolder data;
  const ServerProcess server({"--data", data.path(), "--metrics", "0"});
  const std::string lines = server.output();
  const Address address = parse_address(
      replaced(replaced(lines.substr(lines.find('\n') + 1), "metrics on ", ""), "\n", ""));
  REQUIRE(address.host == "127.0.0.1");
  EventLoop loop;
  const Guest guest(loop, {.address = server.address, .name = "Ann"});
  httplib::Client scraper(address.host, address.port);
  CHECK(scraper.Get("/health")->status == 200);
  std::string page;
  run_until(loop, [&] {
    return (page = scraper.Get("/metrics")->body).find("\nothismos_connections 1\n") !=
           std::string::npos;
  });
  const std::string dashboard = read_file(source_folder / "deploy/grafana/dashboard.json") +
                                read_file(source_folder / "deploy/alerts.yml");
  const std::regex metric("(othismos|process)_[a-z_]+");
  std::set<std::string> asked(
      std::sregex_token_iterator(dashboard.begin(), dashboard.end(), metric), {});
  CHECK(asked.size() > 5);
  for (const std::string& name : asked) CHECK_THAT(page, Contains("\n" + name + " "));
}

TEST_CASE("A server on loopback is heard there") {
  EventLoop loop;
  Lookout lookout(loop);
  const ServerProcess server({"--memory", "--name", "Ἡ ἀγορά"});
  std::string name;
  run_until(loop, [&] {
    for (const Lookout::Sighting& one : lookout.servers()) {
      if (one.address.text() == server.address.text()) name = one.beacon.name();
    }
    return !name.empty();
  });
  CHECK(name == "Ἡ ἀγορά");
}

TEST_CASE("A spectator who never reads is dropped, and the players go on") {
  const ServerProcess server({"--memory", "--plaintext", "--load-test"});
  Process bots({program("othismos-bots"), "--connect", server.address.text(), "--plaintext",
                "--slow-readers", "1", "--seconds", "200", "--json", "--progress"});
  for (int waited = 0; waited < 2000 && bots.errors().find("1 dropped") == std::string::npos;
       ++waited)
    std::this_thread::sleep_for(Milliseconds(100));
  CHECK(bots.stop(SIGINT) == 0);
  CHECK(nlohmann::json::parse(bots.output()).at("slow_readers_dropped") > 0);
}

}  // namespace
}  // namespace othismos
