#pragma once

#include <nlohmann/json.hpp>

#include "client/bots/settings.h"

namespace othismos {

// Plays the matches and reports the figures. Throws std::runtime_error if the server never answers,
// or this process may not open enough files.
nlohmann::ordered_json run_swarm(const BotSettings& settings);

}  // namespace othismos
