// Who was ahead, by the AI's estimate, as a graph.
#pragma once

#include <optional>

#include "client/paint/canvas.h"
#include "proto/wire.h"

namespace othismos {

// Above its middle line, side `ours` leads. The box spans those steps, and no later point is shown.
void paint_tide(Canvas& canvas, Box box, const wire::Tide& tide, int ours, std::uint64_t first,
                std::uint64_t last);
// As "Ann 64%", at that step. Empty before the first point.
std::string lead_in_words(const wire::Tide& tide, const wire::Table& table, std::uint64_t sequence);
// The first after that step, going round to the first of all.
std::optional<std::uint64_t> next_turning_point(const wire::Tide& tide, std::uint64_t after);

}  // namespace othismos
