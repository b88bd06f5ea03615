#pragma once

#include "server/rules/definitions.h"

namespace othismos {

struct Card : Named {
  std::array<int, 4> ranks{};  // By facing.
  int tier = 1;
};

using Cards = std::vector<const Card*>;

constexpr int top_rank = 10;
constexpr int top_tier = 5;
constexpr int hand_size = 5;

}  // namespace othismos
