#pragma once

#include <cstdint>
#include <vector>

namespace othismos {

constexpr unsigned sample_rate = 22'050;

// About a minute of music, whose end runs into its start.
std::vector<std::int16_t> lyre_tune();

}  // namespace othismos
