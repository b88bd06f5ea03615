// All that the handler knows of this folder.
#pragma once

#include "client/modules/common/module.h"
#include "client/state/preferences_file.h"

namespace othismos {

std::unique_ptr<Module> make_settings(const Services& services, PreferencesFile& file);

}  // namespace othismos
