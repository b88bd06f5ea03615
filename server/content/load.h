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
};

// Throws ContentError at the first fault.
std::shared_ptr<const Edition> load_edition(Bundle bundle);

}  // namespace othismos
