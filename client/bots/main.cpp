#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "client/bots/swarm.h"
#include "client/link/plans.h"

namespace othismos {
namespace {

int run(int argc, char** argv) {
  BotSettings settings;
  std::string address;
  std::string mode = "skirmish";
  bool json = false;
  CLI::App app("Headless Othismos players", "othismos-bots");
  app.add_option("--connect", address, "HOST:PORT")->required();
  app.add_flag("--plaintext", settings.plaintext, "Do without TLS");
  app.add_option("--mode", mode)
      ->check(CLI::IsMember({"skirmish", "phalanx", "coop", "versus", "cards"}));
  app.add_option("--matches", settings.matches, "How many at once")->check(CLI::Range(1, 100'000));
  app.add_option("--seconds", settings.seconds, "Replace finished matches for this long")
      ->check(CLI::PositiveNumber);
  app.add_option("--spectators", settings.spectators, "For each match")
      ->check(CLI::Range(0, 100'000));
  app.add_option("--think-ms", settings.think_ms, "Before each command")
      ->check(CLI::Range(0, 3'600'000));
  app.add_flag("--json", json, "Print one JSON object");
  CLI11_PARSE(app, argc, argv);
  settings.address = parse_address(address);
  settings.options = options_for(mode);

  const auto report = run_swarm(settings);
  if (json) {
    std::cout << report << '\n';
  } else {
    for (const auto& [key, value] : report.items()) std::cout << key << ": " << value << '\n';
  }
  int status = 0;
  for (const char* key : {"errors", "view_mismatches", "lost_commands"}) {
    if (report[key] == 0) continue;
    std::cerr << "failed: " << key << " is " << report[key] << '\n';
    status = 1;
  }
  return status;
}

}  // namespace
}  // namespace othismos

int main(int argc, char** argv) try {
  std::signal(SIGPIPE, SIG_IGN);
  return othismos::run(argc, argv);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
