#include <sodium.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>

#include "client/bots/contest.h"
#include "client/bots/report.h"
#include "client/bots/swarm.h"
#include "client/link/plans.h"
#include "shared/system/process.h"

namespace othismos {
namespace {

struct Thresholds {
  int errors = 0;
  double p99_ms = 0;
  double commands_per_s = 0;
};

// Says which were missed.
bool kept_within(const Thresholds& thresholds, const nlohmann::ordered_json& figures) {
  bool kept = true;
  const auto insist = [&](const char* key, auto holds) {
    if (!figures.contains(key) || holds(figures[key].get<double>())) return;
    std::cerr << "failed: " << key << " is " << figures[key] << '\n';
    kept = false;
  };
  insist("errors", [&](double errors) { return errors <= thresholds.errors; });
  for (const char* key : {"view_mismatches", "lost_commands"})
    insist(key, [](double some) { return some == 0; });
  insist("p99_us",
         [&](double us) { return thresholds.p99_ms == 0 || us <= 1000 * thresholds.p99_ms; });
  insist("commands_per_s", [&](double rate) { return rate >= thresholds.commands_per_s; });
  return kept;
}

void add_load(CLI::App& app, BotSettings& settings) {
  const CLI::Range day(0.0, 86'400.0);
  const CLI::Range crowd(0, 100'000);
  const CLI::Range hour(0, 3'600'000);
  const std::map<std::string, wire::Player> levels{
      {"easy", wire::EASY_AI}, {"normal", wire::NORMAL_AI}, {"hard", wire::HARD_AI}};
  app.add_option("--matches", settings.matches, "How many at once")->check(CLI::Range(1, 100'000));
  auto* seconds =
      app.add_option("--seconds", settings.seconds, "Replace finished matches for this long")
          ->check(CLI::PositiveNumber)
          ->check(day);
  app.add_option("--timeout", settings.timeout, "Without --seconds, fail after this many")
      ->check(day);
  app.add_option("--ramp", settings.ramp, "Start the matches evenly over this many seconds")
      ->check(day);
  app.add_option("--warm-up", settings.warm_up,
                 "Measure only from this long after the last bot is in")
      ->check(day)
      ->needs(seconds);
  app.add_option("--spectators", settings.spectators, "For each match")->check(crowd);
  app.add_option("--slow-readers", settings.slow_readers, "Spectators of each match who never read")
      ->check(crowd);
  auto* drops = app.add_option("--drop-every", settings.drop_every,
                               "Break a link of each match, on average this many seconds apart")
                    ->check(day);
  auto* think = app.add_option("--think-ms", settings.think_ms, "Before each command")->check(hour);
  auto* every = app.add_option("--every-ms", settings.every_ms,
                               "A command falls due in each match this often")
                    ->check(hour)
                    ->excludes(think);
  auto* ai =
      app.add_option("--ai", settings.ai, "The server's AI plays both sides: easy, normal or hard")
          ->transform(CLI::CheckedTransformer(levels));
  app.add_flag("--lockstep", settings.lockstep,
               "Each command waits until all have heard of the last")
      ->excludes(think, every, ai, drops);
  app.add_option("--mod", settings.mods,
                 "The id of a mod that the server offers. It may be repeated")
      ->allow_extra_args(false);
  app.add_flag("--unchecked", settings.unchecked, "Don't compare views with snapshots");
  app.add_flag("--brief", settings.brief, "Ask for brief prompts, and now and then for details");
}

// It comes after the flags that it excludes.
void add_contests(CLI::App& app, BotSettings& settings) {
  auto* knockout = app.add_option("--tournament", settings.entrants,
                                  "Play a rated knockout among this many bots")
                       ->check(CLI::Range(2, 128));
  auto* ladder = app.add_option("--ladder", settings.ladder_matches,
                                "Play this many rated matches, among easy, normal and hard bots")
                     ->check(CLI::PositiveNumber)
                     ->excludes(knockout);
  for (const char* flag : {"--seconds", "--ramp", "--spectators", "--slow-readers", "--drop-every",
                           "--every-ms", "--ai", "--lockstep", "--brief", "--mod", "--testimony",
                           "--server-pid", "--html", "--max-p99-ms", "--min-commands-per-s"})
    app.get_option(flag)->excludes(knockout, ladder);
}

int run(int argc, char** argv) {
  const std::vector<std::string> all_modes{"skirmish", "phalanx", "coop", "versus", "cards"};
  BotSettings settings{.progress = errors_go_to_a_terminal()};
  Thresholds thresholds;
  std::vector<std::string> addresses;
  std::vector<std::string> modes{"skirmish"};
  std::string page;
  std::string testimony_file;
  int level = 0;
  bool json = false;

  CLI::App app("Headless Othismos players", "othismos-bots");
  app.add_option("--connect", addresses, "HOST:PORT; or several nodes of a cluster, with commas")
      ->delimiter(',')
      ->required();
  app.add_flag("--plaintext", settings.plaintext, "Do without TLS");
  app.add_option("--password", settings.server_password, "The server's")
      ->envname("OTHISMOS_PASSWORD");
  app.add_option("--mode", modes, "One, or several with commas; mix is all")
      ->delimiter(',')
      ->check(CLI::IsMember(all_modes) | CLI::IsMember({"mix"}));
  app.add_option("--level", level, "Of the heroes in a skirmish")->check(CLI::PositiveNumber);
  add_load(app, settings);
  app.add_option("--testimony", testimony_file,
                 "Write every view and acknowledged command to this file");
  app.add_option("--server-pid", settings.server_process, "Report that process's time and memory")
      ->check(CLI::PositiveNumber);
  app.add_flag("--progress", settings.progress, "Show a live line, even if not on a terminal");
  app.add_flag("--json", json, "Print one JSON object");
  app.add_option("--html", page, "Write a report with charts to this file");
  app.add_option("--max-errors", thresholds.errors, "These three set the exit status");
  app.add_option("--max-p99-ms", thresholds.p99_ms);
  app.add_option("--min-commands-per-s", thresholds.commands_per_s);
  add_contests(app, settings);
  CLI11_PARSE(app, argc, argv);

  for (const std::string& address : addresses) settings.addresses.push_back(parse_address(address));
  for (const std::string& mode : std::ranges::count(modes, "mix") > 0 ? all_modes : modes)
    settings.mix.push_back(options_for(mode));
  for (wire::MatchOptions& options : settings.mix) {
    if (options.has_skirmish()) options.mutable_skirmish()->set_level(level);
  }
  if (settings.lockstep && std::ranges::any_of(settings.mix, &wire::MatchOptions::has_campaign))
    throw std::invalid_argument("--lockstep is not for campaigns, in which the AI moves too.");
  // Before the run, so that a long one is not lost to a wrong path.
  if (!page.empty() && !std::ofstream(page, std::ios::app))
    throw std::runtime_error("Can't write " + page);
  std::ofstream testimony;
  const auto check_testimony = [&] {
    if (!testimony.flush()) throw std::runtime_error("Can't write " + testimony_file);
  };
  if (!testimony_file.empty()) {
    testimony.open(testimony_file);
    check_testimony();
    settings.testimony = &testimony;
  }

  const auto figures =
      settings.entrants + settings.ladder_matches > 0 ? run_contest(settings) : run_swarm(settings);
  if (settings.testimony) check_testimony();
  std::cout << (json ? figures.dump() + "\n" : table_of(figures));
  if (figures.value("bots_were_the_bottleneck", false))
    std::cerr
        << "note: the bots used a whole core, so they set the pace. Run more of them elsewhere.\n";
  if (!page.empty() && !(std::ofstream(page) << page_of(figures) << std::flush))
    throw std::runtime_error("Can't write " + page);
  return kept_within(thresholds, figures) ? 0 : 1;
}

}  // namespace
}  // namespace othismos

int main(int argc, char** argv) try {
  othismos::survive_failed_writes();
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
  return othismos::run(argc, argv);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
