// Describes a screen that has been laid out, and finds what is wrong with it.
#pragma once

#include "client/ui/layer.h"
#include "client/ui/report.h"

namespace othismos {

// The last layer is the top one.
Report report_on(const std::vector<Layer>& all);

}  // namespace othismos
