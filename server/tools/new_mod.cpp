#include "server/tools/new_mod.h"

#include <fmt/format.h>

#include <fstream>

#include "server/tools/schemas.h"
#include "server/tools/tiled_project.h"
#include "shared/reading/words.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

constexpr const char* schemas_folder = ".schemas";

void write_text(const fs::path& path, const std::string& text) {
  // The mod may be a stranger's.
  if (is_symlink(path) ||
      (path.parent_path().filename() == schemas_folder && is_symlink(path.parent_path())))
    throw std::runtime_error(path.string() + " would be written through a link. Remove the link.");
  create_directories(path.parent_path());
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
    throw std::system_error(errno, std::generic_category(), "can't write " + path.string());
}

// "My Mod" is my-mod.
std::string id_from(const fs::path& folder) {
  std::string name = lower_case(last_name_in(folder));
  std::ranges::replace_if(name, [](char letter) { return !is_mod_id({&letter, 1}); }, '-');
  const std::string id = fmt::to_string(fmt::join(split(name, "-"), "-"));
  return is_mod_id(id) ? id : "my-mod";
}

std::string with_id(std::string text, const std::string& id) {
  constexpr std::string_view mark = "@ID@";
  for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;)
    text.replace(at, mark.size(), id);
  return text;
}

// What it defines is named after it, so that two new mods don't clash.
void copy_starter(const fs::path& folder, const std::string& id) {
  const fs::path starter = shipped_folder() / "new-mod";
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter)) {
    if (entry.is_regular_file())
      write_text(folder / with_id(entry.path().lexically_relative(starter), id),
                 with_id(read_file(entry), id));
  }
  for (const char* palette : {"maps/terrain.tsx", "maps/terrain.png"})
    write_text(folder / palette, read_file(shipped_folder() / "content" / palette));
}

// For Taplo, which most editors' TOML support is built on. Of two rules, the later counts.
std::string taplo_rule(const std::string& schema) {
  const std::string files = schema == "definitions" ? "**/*.toml"
                            : schema == "mod"       ? manifest_name
                                                    : "art/" + schema + "/**/*.toml";
  return fmt::format("\n[[rule]]\ninclude = [\"{}\"]\nschema.path = \"./.schemas/{}.json\"\n",
                     files, schema);
}

void write_for_editors(const fs::path& folder, const std::string& id, const Edition& edition) {
  std::string rules = taplo_rule("definitions");
  // Music, sounds, effects and regions come with the game, which a server need not have beside it.
  const fs::path assets = shipped_folder() / "assets";
  for (const auto& [name, schema] :
       schemas_for(edition, exists(assets) ? read_bundle(assets) : Bundle())) {
    write_text(folder / schemas_folder / (name + ".json"), schema.dump(1));
    if (name != "definitions") rules += taplo_rule(name);
  }
  write_text(folder / ".taplo.toml", "# othismos-server new-mod writes this.\n" + rules);
  // Tiled keeps a maker's own classes and settings in it.
  if (const fs::path project = folder / (id + ".tiled-project"); !exists(project))
    write_text(project, tiled_project_for(edition.content).dump(2));
}

}  // namespace

void start_mod(ContentSources sources, const fs::path& folder, std::ostream& out) {
  const bool fresh = !exists(folder) || (is_directory(folder) && is_empty(folder));
  if (!fresh && !exists(folder / manifest_name))
    throw std::runtime_error(folder.string() +
                             " is there already, and is no mod. Name a new folder.");
  if (fresh) copy_starter(folder, id_from(folder));
  const std::string id = mod_of(read_mod_files(folder))->manifest.id;
  sources.mods.push_back(folder);
  write_for_editors(folder, id, *load_edition(sources));
  if (!fresh) {
    out << "renewed the schemas of " << id << '\n';
    return;
  }
  out << fmt::format("started the mod {}. To play its map:\n  othismos --try {:?}\n", id,
                     (folder / "maps" / (id + "-field.tmx")).string());
}

}  // namespace othismos
