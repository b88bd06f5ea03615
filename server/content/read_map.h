#pragma once

#include "server/content/bundle.h"
#include "server/rules/content.h"
#include "shared/reading/faults.h"

namespace othismos {

// Makes a battlefield of the Tiled map at `path` in the bundle, and checks that it can be played.
// Nothing if it has faults.
std::optional<Map> read_map(const Bundle& bundle, const std::string& path, const Content& content,
                            Faults& faults);

}  // namespace othismos
