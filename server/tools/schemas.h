// JSON schemas of the TOML files, for editors to complete and check by.
#pragma once

#include <nlohmann/json.hpp>

#include "server/content/load.h"

namespace othismos {

// By name: "definitions", "mod", and each folder of a client's files, such as "clips". They have
// what the readers ask while they read that edition and those files of the client's own, so they
// allow keys that they do not know.
std::map<std::string, nlohmann::json> schemas_for(const Edition& edition,
                                                  const Bundle& clients_own);

}  // namespace othismos
