// All that the handler knows of this folder.
#pragma once

#include "client/modules/common/module.h"

namespace othismos {

std::unique_ptr<Module> make_people(const Services& services);
std::unique_ptr<Module> make_ladder(const Services& services);
std::unique_ptr<Module> make_profile(const Services& services);
std::unique_ptr<Module> make_tournaments(const Services& services);
std::unique_ptr<Module> make_bracket(const Services& services);
std::unique_ptr<Module> make_docket(const Services& services);

}  // namespace othismos
