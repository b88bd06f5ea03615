// All that the handler knows of this folder.
#pragma once

#include "client/modules/common/module.h"
#include "client/modules/front/start.h"

namespace othismos {

std::unique_ptr<Module> make_overture(const Services& services);
// It does what the command line asks.
std::unique_ptr<Module> make_menu(const Services& services, const Start& start, Callback quit);
std::unique_ptr<Module> make_trial(const Services& services);
std::unique_ptr<Module> make_servers(const Services& services, const Start& start);

}  // namespace othismos
