// Rated play among bots of three skills: a knockout, or a run of matches on the ladder.
#pragma once

#include <nlohmann/json.hpp>

#include "client/bots/settings.h"

namespace othismos {

// Plays it, checks the server's records against the matches that were seen, and reports. Throws
// std::runtime_error if the server never answers.
nlohmann::ordered_json run_contest(const BotSettings& settings);

}  // namespace othismos
