#include "server/tools/moving.h"

#include "server/content/bundle.h"
#include "server/net/identity.h"
#include "server/store/sqlite/data_folder.h"
#include "server/store/sqlite/database.h"
#include "server/store/store.h"
#include "shared/system/folders.h"

namespace othismos {

void migrate_to_postgres(const std::filesystem::path& data, const std::string& database) {
  if (!exists(data / "othismos.db"))
    throw std::runtime_error(data.string() + " holds no server's data.");
  const auto target = open_postgres_store(database);
  const auto source = open_sqlite_store(data);
  target->commit([&](Tables& to) {
    if (to.holds_a_server())
      throw std::runtime_error(
          "The database has players or nodes already. Migrate into an empty one.");
    source->read([&](Tables& from) { copy_tables(from, to); });
    if (exists(data / "identity.pem"))
      to.facts.set(identity_fact, read_file(data / "identity.pem"));
  });
}

void back_up_postgres(const std::string& database, const std::filesystem::path& folder) {
  const auto source = open_postgres_store(database);
  make_data_folder(folder, [&](Database& draft) {
    Tables to(draft);
    source->read([&](Tables& from) { draft.transact("BEGIN", [&] { copy_tables(from, to); }); });
    if (const auto identity = to.facts.get(identity_fact))
      write_private_file(folder / "identity.pem", *identity);
    to.facts.erase(identity_fact);
    to.facts.erase(link_identity_fact);
  });
}

}  // namespace othismos
