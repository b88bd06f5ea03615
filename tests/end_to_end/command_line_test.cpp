// The programs as scripts use them.
#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "server/content/bundle.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

using Catch::Contains;
using nlohmann::json;

std::string output_of(const Words& command) {
  Process process(command);
  const int status = process.wait();
  INFO(process.errors());
  REQUIRE(status == 0);
  return process.output();
}

std::string complaint_of(const Words& command) {
  Process process(command);
  REQUIRE(process.wait() > 0);
  return process.errors();
}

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

TEST_CASE("An unreachable server gives a plain message") {
  ServerProcess server({"--memory"});
  server.stop();
  CHECK_THAT(complaint_of({program("othismos-bots"), "--connect", server.address.text(), "--mode",
                           "skirmish", "--matches", "1"}),
             Contains("Can't reach " + server.address.text()));
}

TEST_CASE("A missing display gives a plain message") {
  const ScratchFolder home;
  CHECK_THAT(complaint_of({"env", "-u", "DISPLAY", "XDG_DATA_HOME=" + home.path().string(),
                           program("othismos")}),
             Contains("no display"));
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
  const std::string page = read_file(source_folder / "docs/scenarios.md");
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
