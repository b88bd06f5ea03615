// The programs as scripts use them.
#include <nlohmann/json.hpp>

#include "server/content/bundle.h"
#include "tests/end_to_end/commands.h"
#include "tests/support/catch.h"
#include "tests/support/guest.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

using nlohmann::json;

TEST_CASE("Twenty bot matches with spectators finish with no error and no view mismatch") {
  const std::string mode = GENERATE("skirmish", "phalanx", "coop", "versus", "cards");
  const ScratchFolder data;
  const ServerProcess server({"--data", data.path(), "--load-test"});
  const json report =
      json::parse(output_of({program("othismos-bots"), "--connect", server.address.text(), "--mode",
                             mode, "--matches", "20", "--spectators", "2", "--json"}));
  CHECK(report.at("matches_finished") == 20);
  CHECK(report.at("view_checks") > 20);
  for (const char* key : {"errors", "view_mismatches", "lost_commands", "reconnects"}) {
    CHECK(report.at(key) == 0);
  }
  for (const char* key :
       {"commands", "commands_per_s", "deliveries", "p50_us", "p99_us", "bytes_per_update"}) {
    CHECK(report.at(key) > 0);
  }
}

TEST_CASE("At a fixed rate, a stall counts against every command that fell due in it") {
  const ServerProcess server({"--memory", "--load-test"});
  const ScratchFolder folder;
  Process bots({program("othismos-bots"), "--connect", server.address.text(), "--every-ms", "20",
                "--seconds", "200", "--progress", "--max-p99-ms", "100", "--html",
                folder.path() / "report.html", "--json"});
  const auto await_points = [&](int points) {
    EventLoop loop;
    run_until(loop, [&] { return std::ranges::count(bots.errors(), '\r') >= points; });
  };
  await_points(1);
  kill(server.id(), SIGSTOP);
  await_points(3);
  kill(server.id(), SIGCONT);
  await_points(4);
  CHECK(bots.stop(SIGINT) == 1);
  CHECK_THAT(bots.errors(), Contains("failed: p99_us"));
  // Only one command was in flight during the stall, which took about half of the run.
  CHECK(json::parse(bots.output()).at("p90_us") > 500'000);
  CHECK_THAT(read_file(folder.path() / "report.html"), Contains("<polyline") && !Contains("http"));
}

TEST_CASE("Bots whose links are broken finish their matches all the same") {
  const ServerProcess server({"--memory", "--load-test"});
  const json report = json::parse(output_of(
      {program("othismos-bots"), "--connect", server.address.text(), "--mode", "skirmish,cards",
       "--matches", "6", "--think-ms", "5", "--drop-every", "0.2", "--json"}));
  CHECK(report.at("matches_finished") >= 6);
  CHECK(report.at("reconnects") > 0);
}

TEST_CASE("Bots say when they may not open enough files") {
  CHECK_THAT(complaint_of({"prlimit", "--nofile=100", program("othismos-bots"), "--connect",
                           "127.0.0.1:1", "--matches", "100"}),
             Contains("need 232 open files, and the limit is 100"));
}

TEST_CASE("An unreachable server gives a plain message") {
  ServerProcess server({"--memory"});
  server.stop();
  CHECK_THAT(complaint_of({program("othismos-bots"), "--connect", server.address.text(), "--mode",
                           "skirmish", "--matches", "1"}),
             Contains("Can't reach " + server.address.text()));
}

TEST_CASE("simulate prints one JSON object") {
  const json report = json::parse(
      output_of({program("othismos-server"), "simulate", "--mode", "skirmish", "--matches", "4",
                 "--seed", "1", "--a", "hard", "--b", "random", "--json"}));
  CHECK(report.at("wins_a").get<int>() + report.at("wins_b").get<int>() +
            report.at("draws").get<int>() ==
        4);
  for (const char* key : {"matches", "median_turns", "commands_per_s", "signature"})
    CHECK(report.contains(key));
}

TEST_CASE("check passes the shipped content, and names the fault in other") {
  CHECK_THAT(output_of({program("othismos-server"), "check", source_folder / "server/data"}),
             Contains("ok"));
  const ScratchFolder content;
  copy(source_folder / "server/data", content.path(), std::filesystem::copy_options::recursive);
  content.write("mine.toml", "\n[monster.x]\n");
  CHECK_THAT(complaint_of({program("othismos-server"), "check", content.path()}),
             Contains("mine.toml:2:"));
}

TEST_CASE("inspect-map prints a map's layers") {
  const ScratchFolder folder;
  const auto file =
      folder.write("χάρτης.tmx", R"(<map orientation="orthogonal" width="2" height="1">
      <group><layer name="Γη" width="2" height="1"><data encoding="csv">7,0</data></layer></group></map>)");
  CHECK(json::parse(output_of({program("othismos-server"), "inspect-map", file})) ==
        R"({"width": 2, "height": 1, "layers": [{"name": "Γη", "tiles": [7, 0]}]})"_json);
}

TEST_CASE("The manual's scenario prints the cue that the manual shows") {
  const std::string page = read_file(source_folder / "docs/makers/scenarios.md");
  const auto block = [&](const std::string& fence) {
    const std::size_t start = page.find(fence) + fence.size();
    return page.substr(start, page.find("```", start) - start);
  };
  const ScratchFolder folder;
  CHECK_THAT(output_of({program("othismos-server"), "scenario",
                        folder.write("rear.txt", block("```text\n"))}),
             Contains(block("```json\n")));
}

}  // namespace
}  // namespace othismos
