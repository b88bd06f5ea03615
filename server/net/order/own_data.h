// All that the server keeps about one account, for its player to download.
#pragma once

#include "server/store/tables/tables.h"

namespace othismos {

// As JSON. It has the last 5,000 matches and lines, and as many results on each ladder.
std::string own_data_of(Tables& tables, const AccountId& id);

}  // namespace othismos
