// All that the handler knows of this folder.
#pragma once

#include "client/modules/common/module.h"

namespace othismos {

std::unique_ptr<Module> make_replays(const Services& services);
std::unique_ptr<Module> make_school(const Services& services);
std::unique_ptr<Module> make_reference(const Services& services);

}  // namespace othismos
