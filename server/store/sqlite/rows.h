// What each write does to the tables. Call these within a transaction.
#pragma once

#include "server/store/sqlite/database.h"
#include "server/store/writes.h"

namespace othismos {

void write_rows(Database& database, const Write& write);

// The rows that only help to find things, and can be made again from the records.
void index_names(Database& database, const stored::Account& account);
void index_seats(Database& database, const stored::Match& match);

}  // namespace othismos
