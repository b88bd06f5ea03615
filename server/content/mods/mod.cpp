#include "server/content/mods/mod.h"

#include <fmt/format.h>

#include "server/content/mods/archive.h"
#include "server/content/tiled/files.h"
#include "shared/reading/fields.h"
#include "shared/staging/assets.h"

namespace othismos {
namespace {

Manifest manifest_at(const Bundle& bundle, const std::string& path) {
  Faults faults;
  Manifest manifest = read_manifest(bundle.files.at(path), bundle.name_of(path), faults);
  faults.throw_any();
  return manifest;
}

bool is_art(const std::string& path) {
  return asset_named_by(path) || (path.starts_with("art/") && extension_of(path) == ".svg");
}

// What a file gives the game that only one file can. Empty if there is no such thing.
std::string role_of(const std::string& path, std::string_view bytes) {
  if (is_art(path)) return std::filesystem::path(path).replace_extension(extension_of(path));
  if (path.starts_with("maps/") && tiled::is_map(path, bytes))
    return "the map " + std::filesystem::path(path).stem().string();
  return "";
}

class Joiner {
 public:
  explicit Joiner(Bundle content) : joined_(std::move(content)) {
    for (const auto& [path, bytes] : joined_.files)
      holders_[role_of(path, bytes)].paths.push_back(path);
  }

  void add(const Mod& mod) {
    order_.push_back(mod.manifest);
    for (const auto& [path, cause] : mod.bundle.strays) joined_.strays[named(mod, path)] = cause;
    for (const auto& file : mod.bundle.files) {
      if (!file.first.starts_with('.'))
        faults_.attempt([&] { add_file(mod, file.first, file.second); });
    }
  }

  Bundle done() {
    faults_.throw_any();
    std::size_t size = 0;
    for (const auto& file : joined_.files) size += file.second.size();
    if (size > largest_bundle)
      throw ContentError(
          fmt::format("with its mods, the content exceeds {} MiB", largest_bundle >> 20));
    return std::move(joined_);
  }

 private:
  // Tiled exports a map beside its source, so a role may have two files.
  struct Holder {
    std::string mod;
    std::vector<std::string> paths;
  };

  void add_file(const Mod& mod, const std::string& path, const std::string& bytes) {
    const std::string& id = mod.manifest.id;
    const std::string role = role_of(path, bytes);
    Holder& holder = holders_[role];
    if (!role.empty() && holder.mod != id) {
      if (!holder.mod.empty() && !builds_on(order_, id, holder.mod)) {
        if (is_art(path) && joined_.files.at(holder.paths.front()) == bytes) return;
        Where{mod.bundle.name_of(path)}.fail("this clashes with {}: both are {}",
                                             joined_.name_of(holder.paths.front()), role);
      }
      for (const std::string& replaced : holder.paths) joined_.files.erase(replaced);
      holder = {id};
    }
    holder.paths.push_back(named(mod, path));
    joined_.files[holder.paths.back()] = bytes;
  }

  // Returns its path in the joined bundle.
  std::string named(const Mod& mod, const std::string& path) {
    std::string place = is_art(path) ? path : Provenance{mod.manifest.id, path}.in_bundle();
    joined_.names[place] = mod.bundle.name_of(path);
    return place;
  }

  Bundle joined_;
  std::map<std::string, Holder> holders_;  // By role.
  std::vector<Manifest> order_;
  Faults faults_;
};

}  // namespace

bool is_mod(const std::filesystem::path& path) {
  if (is_regular_file(path)) return true;
  if (!exists(path / manifest_name)) return false;
  // A content's files have any names, but hold nothing except tables.
  const toml::table file = parse_toml(read_file(path / manifest_name), path / manifest_name);
  return file.contains("needs") || !file.is_homogeneous(toml::node_type::table);
}

Bundle read_mod_files(const std::filesystem::path& folder_or_zip) {
  if (!is_directory(folder_or_zip)) return read_archive(folder_or_zip);
  // First, since it may be any folder at all.
  if (!exists(folder_or_zip / manifest_name))
    Where{folder_or_zip}.fail("there is no {} in it", manifest_name);
  return read_bundle(folder_or_zip, FileLinks::within);
}

ModPointer mod_of(Bundle bundle) {
  if (!bundle.files.contains(manifest_name))
    Where{bundle.origin}.fail("there is no {} in it", manifest_name);
  Mod mod{.manifest = manifest_at(bundle, manifest_name), .digest = digest_of(bundle)};
  if (bundle.from_folder) {
    constexpr int most_maps = 200;
    check_game_version(mod.manifest);
    if (std::ranges::count_if(bundle.files, [](auto& file) {
          return tiled::is_map(file.first, file.second);
        }) > most_maps)
      Where{bundle.origin}.fail("a mod may have {} maps", most_maps);
  }
  mod.bundle = std::move(bundle);
  return std::make_shared<const Mod>(std::move(mod));
}

std::vector<ModPointer> with_needs(const Mods& all, const std::vector<std::string>& ids) {
  Manifests manifests;
  for (const auto& [id, mod] : all) manifests[id] = mod->manifest;
  std::vector<ModPointer> mods;
  for (const Manifest& manifest : with_needs(manifests, ids)) mods.push_back(all.at(manifest.id));
  return mods;
}

Bundle join(Bundle content, const std::vector<ModPointer>& mods) {
  Joiner joiner(std::move(content));
  for (const ModPointer& mod : mods) joiner.add(*mod);
  return joiner.done();
}

std::string digest_with(std::string content_digest, const std::vector<ModPointer>& mods) {
  for (const ModPointer& mod : mods) content_digest += mod->digest;
  return content_digest;
}

std::vector<Manifest> manifests_in(const Bundle& bundle) {
  Manifests all;
  std::vector<std::string> ids;
  for (const auto& file : bundle.files) {
    const auto [mod, path] = provenance_of(file.first);
    if (mod.empty() || path != manifest_name) continue;
    ids.push_back(mod);
    all[mod] = manifest_at(bundle, file.first);
    // A replay's bundle comes from anyone's file.
    if (all[mod].id != mod)
      Where{bundle.name_of(file.first)}.fail("this is another mod's manifest");
  }
  return with_needs(all, ids);
}

}  // namespace othismos
