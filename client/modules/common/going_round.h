#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace othismos {

// The one after `present` if `way` is 1, or before it if -1, with the ends joined. If `present` is
// not among them, the first or the last. Nothing if there are none.
inline std::optional<int> going_round(const std::vector<int>& all, std::optional<int> present,
                                      int way) {
  if (all.empty()) return std::nullopt;
  const auto found = present ? std::ranges::find(all, *present) : all.end();
  if (found == all.end()) return way > 0 ? all.front() : all.back();
  return all[(found - all.begin() + way + std::ssize(all)) % std::ssize(all)];
}

}  // namespace othismos
