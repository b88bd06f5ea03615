// The TOML files under art/ that tell a client how things move and sound. No rule reads them. The
// server checks them with the readers that the client will use, and sends them as they are.
#pragma once

#include <optional>

#include "shared/reading/faults.h"

namespace othismos {

// For a path in a content folder, if it is an asset's: art/clips/hydra.toml is "clips/hydra.toml".
std::optional<std::string> asset_named_by(const std::string& path);

// "clips" for "clips/hydra.toml".
inline std::string kind_of(const std::string& asset) { return asset.substr(0, asset.find('/')); }

void check_asset(const std::string& name, std::string_view text, const Where& where,
                 Faults& faults);

}  // namespace othismos
