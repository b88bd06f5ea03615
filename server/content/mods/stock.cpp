#include "server/content/mods/stock.h"

#include "server/content/mods/trial.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_mods_offered = 100;

// Where a mod's files are said to be.
enum class Naming : std::uint8_t { in_full, alone };

Bundle named(Bundle bundle, Naming naming) {
  if (naming == Naming::alone) bundle.origin = last_name_in(bundle.origin);
  return bundle;
}

std::vector<fs::path> mods_in(const fs::path& folder) {
  std::vector<fs::path> paths;
  if (!exists(folder)) return paths;
  if (exists(folder / manifest_name))
    Where{folder}.fail("this is a mod, and not a folder of them; give it to --mod");
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().string().starts_with('.') &&
        (entry.is_directory() || extension_of(entry) == ".zip"))
      paths.push_back(entry);
  }
  if (paths.size() > most_mods_offered)
    Where{folder}.fail("a server may offer {} mods", most_mods_offered);
  std::ranges::sort(paths);
  return paths;
}

// The mods as they are read, before any is joined to a content.
class Shelf {
 public:
  Shelf(const ContentSources& sources, Naming naming) {
    for (const fs::path& path : sources.mods) {
      const ModPointer mod = mod_of(named(read_mod_files(path), naming));
      const auto [other, fresh] = mods.emplace(mod->manifest.id, mod);
      if (fresh) asked_for.push_back(mod->manifest.id);
      if (other->second->digest != mod->digest)
        Where{path}.fail("{} has the id {} too", other->second->bundle.origin.string(),
                         other->first);
    }
    for (const fs::path& path : mods_in(sources.mods_folder)) {
      try {
        shelve(mod_of(named(read_mod_files(path), naming)));
      } catch (const fs::filesystem_error& error) {
        rejects.push_back({path.filename(), Where{path.filename()}.tell(error.code().message())});
      } catch (const ContentError& error) {
        // A fault in reading it has the whole path.
        std::string faults = error.what();
        if (faults.starts_with(path.string()))
          faults.erase(0, path.string().size() - path.filename().string().size());
        rejects.push_back({path.filename(), faults});
      }
    }
  }

  Mods mods;
  std::vector<std::string> asked_for;
  std::vector<Stock::Reject> rejects;

 private:
  // People leave the last version beside the new one.
  void shelve(ModPointer mod) {
    const auto [place, fresh] = mods.emplace(mod->manifest.id, mod);
    if (fresh || has(asked_for, place->first)) return;
    if (place->second->manifest.version < mod->manifest.version) std::swap(place->second, mod);
    const std::string name = mod->bundle.origin.filename();
    rejects.push_back({name, Where{name}.tell(place->second->bundle.origin.filename().string() +
                                              " has the same id, and is offered in its place")});
  }
};

// Each must be sound with its needs alone. Whether two can be played together is found when a
// table picks them.
void admit(const Shelf& shelf, const std::string& id, Stock& stock) {
  const auto edition = stock.edition_with(with_needs(shelf.mods, {id}));
  for (const Manifest& other : edition->mods) {
    if (other.id != id && !stock.mods.contains(other.id)) admit(shelf, other.id, stock);
  }
  for (const std::string& warning : edition->warnings) {
    if (!has(stock.warnings, warning)) stock.warnings.push_back(warning);
  }
  stock.mods[id] = shelf.mods.at(id);
}

}  // namespace

std::shared_ptr<const Edition> Stock::edition_with(const std::vector<ModPointer>& picked) const {
  return load_edition(named(edition->bundle, Naming::alone), picked);
}

Stock take_stock(const ContentSources& sources) {
  if (!sources.tried.empty()) return stock_for_trial(sources);
  Stock stock{load_edition(read_bundle(sources.content))};
  stock.warnings = stock.edition->warnings;
  const Shelf shelf(sources, Naming::alone);
  stock.rejects = shelf.rejects;
  for (const std::string& id : shelf.asked_for) admit(shelf, id, stock);
  for (const auto& [id, mod] : shelf.mods) {
    try {
      if (!stock.mods.contains(id)) admit(shelf, id, stock);
    } catch (const ContentError& error) {
      stock.rejects.push_back({mod->bundle.origin, error.what()});
    }
  }
  return stock;
}

std::shared_ptr<const Edition> load_edition(const ContentSources& sources) {
  const Shelf shelf(sources, Naming::in_full);
  std::vector<ModPointer> mods;
  try {
    mods = with_needs(shelf.mods, shelf.asked_for);
  } catch (const ContentError& error) {
    // What is needed may be there, but unreadable.
    std::string faults = error.what();
    for (const Stock::Reject& reject : shelf.rejects) faults += "\n" + reject.faults;
    throw ContentError(faults);
  }
  return load_edition(read_bundle(sources.content), mods);
}

}  // namespace othismos
