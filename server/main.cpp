#include <google/protobuf/stubs/logging.h>
#include <sodium.h>
#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <iostream>

#include "server/cli/commands.h"
#include "shared/system/process.h"

namespace othismos {
namespace {

// Returns the words to parse, in the order that CLI11 wants.
std::vector<std::string> prepare(CLI::App& app, ServerSettings& settings,
                                 std::span<char*> arguments) {
  app.option_defaults()->always_capture_default()->take_last();
  app.fallthrough()->require_subcommand(0, 1)->allow_config_extras(false);
  add_settings(app, settings);
  // The environment's flags come first, so that the command line's override them.
  std::vector<std::string> words = flags_from_environment(app);
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::ranges::reverse(words);
  return words;
}

ServerSettings read_settings(std::span<char*> arguments) {
  ServerSettings settings;
  CLI::App app;
  app.parse(prepare(app, settings, arguments));
  return settings;
}

int run(std::span<char*> arguments) {
  ServerSettings settings;
  CLI::App app("The Othismos server", "othismos-server");
  std::vector<std::string> words = prepare(app, settings, arguments);
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  app.set_version_flag("--version", OTHISMOS_VERSION);
  add_tools(app, settings);
  add_simulate(app, settings);
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  }
  if (app.get_subcommands().empty()) serve(settings, [=] { return read_settings(arguments); });
  return 0;
}

}  // namespace
}  // namespace othismos

int main(int argc, char** argv) try {
  // Standard output is for what scripts read.
  spdlog::set_default_logger(spdlog::stderr_color_mt("server"));
  spdlog::cfg::load_env_levels();
  // Or anyone could fill the log, with frames that are not UTF-8.
  google::protobuf::SetLogHandler(nullptr);
  othismos::survive_failed_writes();
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
  return othismos::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
