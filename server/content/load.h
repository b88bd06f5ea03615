#pragma once

#include <memory>

#include "server/content/mods/mod.h"
#include "server/rules/content.h"

namespace othismos {

// One version of the content: the files, and what they define.
struct Edition {
  Bundle bundle;
  std::string digest;  // With those of its mods.
  std::vector<Manifest> mods;
  Content content;
  std::vector<std::string> warnings;  // Of what its maker may not expect; each "file:line: …".
};

// Throws ContentError with a line for each fault and warning, if there is a fault.
std::shared_ptr<const Edition> load_edition(Bundle bundle);
// Likewise. The mods must be in order, with all that they need.
std::shared_ptr<const Edition> load_edition(Bundle content, const std::vector<ModPointer>& mods);

// Notes what the readers ask of a sound bundle's definitions.
void survey_definitions(const Bundle& bundle, Shape& shape);

// With its digest and its assets.
wire::Library library_of(const Edition& edition);

}  // namespace othismos
