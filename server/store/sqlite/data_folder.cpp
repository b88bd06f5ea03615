#include "server/store/sqlite/data_folder.h"

#include <fmt/core.h>

#include "server/store/sqlite/database.h"
#include "server/store/sqlite/schema.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

constexpr const char* database_name = "othismos.db";
constexpr const char* log_name = "othismos.db-wal";
constexpr const char* identity_name = "identity.pem";
constexpr const char* mark_name = "used";
// A database has this name until it is whole, so that half of one is never taken for one.
constexpr const char* draft_name = "unfinished.db";

void sync_to_disk(const fs::path& path) { Handle(path).sync(); }

// The folder holds the dice of matches under way, and may have been made open to everyone.
void make_private(const fs::path& folder) {
  for (const char* name : {database_name, log_name, "othismos.db-shm"}) {
    if (exists(folder / name))
      permissions(folder / name, fs::perms::group_all | fs::perms::others_all,
                  fs::perm_options::remove);
  }
}

// `fill` gets an empty private file, which then becomes the folder's database.
void install_database(const fs::path& folder, const std::function<void(const fs::path&)>& fill) {
  const fs::path draft = folder / draft_name;
  try {
    write_private_file(draft, "");
    fill(draft);
    sync_to_disk(draft);
  } catch (const std::runtime_error&) {
    remove(draft);
    throw;
  }
  rename(draft, folder / database_name);
  sync_to_disk(folder);
}

void update_draft(const fs::path& draft, int format) {
  Database database(draft);
  // A draft that fails is thrown away, so it needs no journal.
  database.run_script("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = OFF");
  bring_up_to_date(database, format);
  database.run_script("PRAGMA incremental_vacuum");
}

// It is a copy that is changed. The old file becomes the backup.
void migrate(const fs::path& folder, int format) {
  const fs::path file = folder / database_name;
  install_database(folder, [&](const fs::path& draft) {
    Database old(file);
    // The first takes the log into the file. The second is for the copy.
    old.run_script("PRAGMA journal_mode = DELETE; PRAGMA auto_vacuum = INCREMENTAL");
    old.run("VACUUM INTO ?", {draft.string()});
    update_draft(draft, format);
    fs::path backup = folder / fmt::format("othismos-format-{}.db", format);
    for (int later = 2; exists(backup); ++later)
      backup = folder / fmt::format("othismos-format-{}-{}.db", format, later);
    sync_to_disk(draft);
    rename(file, backup);
  });
}

void fill_new_folder(const fs::path& folder, const std::function<void()>& fill) {
  if (!create_directories(folder)) throw std::runtime_error(folder.string() + " exists already");
  try {
    permissions(folder, fs::perms::owner_all);
    fill();
    sync_to_disk(folder / "..");
  } catch (const std::runtime_error&) {
    remove_all(folder);
    throw;
  }
}

// A new server in its place would hand every player a new, empty account.
[[noreturn]] void refuse_lost_database(const fs::path& folder, const char* state) {
  throw std::runtime_error(fmt::format(
      "{} is {}, though a server has used this folder. Put back the file or a backup; or, for a "
      "new server with no accounts, give --data an empty folder.",
      (folder / database_name).string(), state));
}

int format_in(const fs::path& folder) {
  // Asked first, since SQLite would discard the log of an empty file.
  if (fs::is_empty(folder / database_name)) refuse_lost_database(folder, "empty");
  const auto format = Database(folder / database_name).number("PRAGMA user_version");
  if (format <= 0) refuse_lost_database(folder, "not an Othismos database");
  if (format <= database_format) return static_cast<int>(format);
  throw std::runtime_error(
      fmt::format("{} has format {}, and this server reads up to {}: update it",
                  (folder / database_name).string(), format, database_format));
}

}  // namespace

DataFolder::DataFolder(fs::path path) : path_(std::move(path)) {
  if (create_directories(path_)) permissions(path_, fs::perms::owner_all);
  lock_ = std::make_shared<const Handle>(path_);
  if (!lock_->try_lock())
    throw std::runtime_error(fmt::format("another server is using {}", path_.string()));
  if (!exists(database())) {
    for (const char* trace : {mark_name, identity_name, log_name}) {
      if (exists(path_ / trace)) refuse_lost_database(path_, "missing");
    }
    install_database(path_, [](const fs::path& draft) { update_draft(draft, 0); });
  }
  const int format = format_in(path_);
  make_private(path_);
  if (format < database_format) migrate(path_, format);
  if (!exists(path_ / mark_name))
    write_private_file(path_ / mark_name, "The server won't start here without othismos.db.\n");
}

fs::path DataFolder::database() const { return path_ / database_name; }

void back_up(const fs::path& data, const fs::path& folder, std::uintmax_t spare) {
  Database source(data / database_name);
  fill_new_folder(folder, [&] {
    const std::uintmax_t needed =
        source.number("PRAGMA page_count") * source.number("PRAGMA page_size") + spare;
    if (space(folder).available < needed)
      throw std::runtime_error(fmt::format("{} needs {} MiB free", folder.string(), needed >> 20));
    if (exists(data / identity_name)) {
      copy_file(data / identity_name, folder / identity_name);
      sync_to_disk(folder / identity_name);
    }
    install_database(folder,
                     [&](const fs::path& draft) { source.run("VACUUM INTO ?", {draft.string()}); });
  });
}

void make_data_folder(const fs::path& folder, const std::function<void(Database&)>& fill) {
  fill_new_folder(folder, [&] {
    install_database(folder, [&](const fs::path& draft) {
      update_draft(draft, 0);
      Database database(draft);
      fill(database);
    });
  });
}

}  // namespace othismos
