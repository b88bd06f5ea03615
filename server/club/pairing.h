// Who is to play whom, among those who seek a rival.
#pragma once

#include <chrono>
#include <span>
#include <vector>

#include "proto/stored.h"

namespace othismos {

// How many points apart a rival may be, for one who has waited so long.
int reach_after(std::chrono::milliseconds wait);

// Indices of searches, which are all for one kind of match and the oldest first. Each in turn gets
// the nearest in rating who is within the reach of both, where neither has blocked the other.
std::vector<std::pair<int, int>> pair_off(std::span<const stored::Search> searches,
                                          std::chrono::milliseconds now);

}  // namespace othismos
