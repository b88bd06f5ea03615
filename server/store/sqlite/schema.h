// The tables of each format, and the way from one to the next.
#pragma once

#include "server/store/sqlite/database.h"

namespace othismos {

// Covers the tables and the stored messages in them.
constexpr int database_format = 2;

// From the format that it has, which for a new one is 0.
void bring_up_to_date(Database& database, int format);

}  // namespace othismos
