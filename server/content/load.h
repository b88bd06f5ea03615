#pragma once

#include <memory>

#include "server/content/bundle.h"
#include "server/rules/content.h"

namespace othismos {

// One version of the content: the files, and what they define.
struct Edition {
  Bundle bundle;
  std::string digest;
  Content content;
  std::vector<std::string> warnings;  // Of what its maker may not expect; each "file:line: …".
};

// Throws ContentError with a line for each fault and warning, if there is a fault.
std::shared_ptr<const Edition> load_edition(Bundle bundle);

// With its digest and its assets.
wire::Library library_of(const Edition& edition);

}  // namespace othismos
