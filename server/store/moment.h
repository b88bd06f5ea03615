#pragma once

#include <chrono>

namespace othismos {

// Of the server's running time, so that an outage is charged to nobody.
using Moment = std::chrono::milliseconds;
constexpr Moment no_deadline = Moment::max();

}  // namespace othismos
