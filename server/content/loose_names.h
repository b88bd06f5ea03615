// Names of art and sound that neither the content nor the client has anything for. A client does
// without in silence, so a maker would never learn of the slip.
#pragma once

#include "server/content/bundle.h"
#include "server/rules/content.h"
#include "shared/reading/faults.h"

namespace othismos {

// Goes by what has been mentioned to `faults`.
void warn_of_loose_names(const Bundle& bundle, const Content& content, Faults& faults);

}  // namespace othismos
