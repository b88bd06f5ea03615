// A mod, and the laying of several over a content.
#pragma once

#include <memory>

#include "server/content/bundle.h"
#include "server/content/mods/manifest.h"

namespace othismos {

struct Mod {
  Manifest manifest;
  Bundle bundle;
  std::string digest;
};
using ModPointer = std::shared_ptr<const Mod>;
using Mods = std::map<std::string, ModPointer>;  // By id.

// As opposed to a whole content folder.
bool is_mod(const std::filesystem::path& path);

// The rest throw ContentError. What a mod defines is judged only once it is joined to a content.
Bundle read_mod_files(const std::filesystem::path& folder_or_zip);
ModPointer mod_of(Bundle bundle);

// Those ids, which must be among `all`, and all that they need, in the order in which they apply.
std::vector<ModPointer> with_needs(const Mods& all, const std::vector<std::string>& ids);

// A drawing, a client's file or a map replaces any of its name. It is a clash if that came with a
// mod that this one does not build on.
Bundle join(Bundle content, const std::vector<ModPointer>& mods);

// What names a content with those mods: all their digests, end to end.
std::string digest_with(std::string content_digest, const std::vector<ModPointer>& mods);

// Of the mods that are joined in it, in their order.
std::vector<Manifest> manifests_in(const Bundle& bundle);

}  // namespace othismos
