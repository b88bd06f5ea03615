// All that the handler knows of this folder.
#pragma once

#include "client/modules/common/module.h"

namespace othismos {

std::unique_ptr<Module> make_levy(const Services& services);

}  // namespace othismos
