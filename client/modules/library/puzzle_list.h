#pragma once

#include "client/modules/common/module.h"
#include "client/modules/library/school_model.h"

namespace othismos {

// A card for each, whose button, "puzzle:INDEX", starts it.
Element puzzle_list(const std::vector<wire::Puzzle>& puzzles, const SchoolModel& school,
                    Client& client);

}  // namespace othismos
