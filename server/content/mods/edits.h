// What a mod does to the definitions of others: its [change], [append] and [remove] tables. They
// are carried out on the parsed files, so the readers see only the result.
#pragma once

#include <toml++/toml.h>

#include <list>

#include "server/content/mods/manifest.h"

namespace othismos {

inline constexpr std::array edit_names{"change", "append", "remove"};

struct DefinitionFile {
  std::string mod;  // Empty for the content's own.
  Where where;
  toml::table table;
};

struct Removal {
  std::string key;  // The last of its path.
  Where where;
};

// The files must be in the order of the mods, after the content's own. Each edit is taken out of
// its file. A value that is moved keeps its place, so a fault in it is told of the mod.
std::vector<Removal> carry_out_edits(std::list<DefinitionFile>& files,
                                     const std::vector<Manifest>& mods, Faults& faults);

// A removal makes faults in other people's files. This points at those that the faults speak of.
void blame_removals(const std::vector<Removal>& removals, Faults& faults);

}  // namespace othismos
