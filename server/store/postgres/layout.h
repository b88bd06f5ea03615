// PostgreSQL's tables, and the way from one format to the next. A step adds only what the nodes of
// the release before can ignore, so that upgrades roll. One that can't raises
// `oldest_that_can_run`.
#pragma once

#include "server/store/sql.h"

namespace othismos {

constexpr int postgres_format = 1;

// Within a transaction. Throws StoreFailure if this server can't use the database.
void lay_out_tables(Sql& sql);

}  // namespace othismos
