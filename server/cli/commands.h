// The server's command line. The settings must outlive the parse.
#pragma once

#include <CLI/CLI.hpp>

#include "server/net/serve.h"

namespace othismos {

// The flags of a running server, which are also the keys of its configuration file.
void add_settings(CLI::App& app, ServerSettings& settings);

// What the environment sets, as flags: OTHISMOS_KEEP_DAYS=9 is --keep-days=9.
std::vector<std::string> flags_from_environment(const CLI::App& app);

void add_simulate(CLI::App& app, const ServerSettings& settings);
void add_tools(CLI::App& app, const ServerSettings& settings);

}  // namespace othismos
