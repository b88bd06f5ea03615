#pragma once

#include <nlohmann/json.hpp>

#include "server/rules/content.h"

namespace othismos {

// For Tiled 1.9 or later: a class for a map and for each kind of object, with that content's ids to
// choose from.
nlohmann::json tiled_project_for(const Content& content);

}  // namespace othismos
