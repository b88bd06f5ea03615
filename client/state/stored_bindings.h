// The part of the settings file that holds the controls.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "client/input/bindings.h"

namespace othismos {

// Throws, and names the cause, if a control is unknown.
Bindings read_bindings(const nlohmann::ordered_json& file);
// Only those that are not the usual ones. Actions that this version lacks are left as they are.
void write_bindings(const Bindings& bindings, nlohmann::ordered_json& file);

}  // namespace othismos
