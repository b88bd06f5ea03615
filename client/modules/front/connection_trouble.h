#pragma once

#include "client/modules/common/module.h"

namespace othismos {

// Why the client has given up on its server, with the way to trust a changed key. Empty if it has
// not.
Element connection_trouble(const Services& services);

}  // namespace othismos
