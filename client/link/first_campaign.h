// Where the menu's New campaign is played.
#pragma once

#include <algorithm>

#include "proto/wire.h"

namespace othismos {

// The menu promises Greece, whatever other worlds a server adds. Empty, which leaves the choice to
// the server, if it has no such world for co-op.
inline std::string first_campaign_world(const std::vector<wire::WorldMap>& worlds) {
  const auto found = std::ranges::find_if(worlds, [](const wire::WorldMap& world) {
    return world.id() == "greece" &&
           std::ranges::count(world.goals(), wire::CampaignOptions::COOP) > 0;
  });
  return found == worlds.end() ? "" : found->id();
}

}  // namespace othismos
