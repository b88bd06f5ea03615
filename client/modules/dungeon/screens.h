// All that the handler knows of this folder.
#pragma once

#include "client/modules/common/module.h"
#include "client/state/joined_match.h"

namespace othismos {

std::unique_ptr<Module> make_dungeon(const Services& services, JoinedMatch& joined);

}  // namespace othismos
