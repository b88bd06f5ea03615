// Whether all that is stored can be read, and agrees with itself.
#pragma once

#include <string>
#include <vector>

#include "server/store/store.h"

namespace othismos {

// A sentence for each fault, up to a hundred. It reads everything, and so takes long.
std::vector<std::string> faults_in(Tables& tables, const Store& store);

}  // namespace othismos
