// Moves a whole server between a data folder and PostgreSQL, with its certificate. Failures throw
// std::runtime_error, and leave nothing half done.
#pragma once

#include <filesystem>
#include <string>

namespace othismos {

// No server may be running on either, and the database must have no players. The folder is left as
// it is, once it has the present format.
void migrate_to_postgres(const std::filesystem::path& data, const std::string& database);

// Into a new data folder, as of one moment, while the cluster runs.
void back_up_postgres(const std::string& database, const std::filesystem::path& folder);

}  // namespace othismos
