#pragma once

#include "client/link/plans.h"

namespace othismos {

// A private match with no clock. In a puzzle every AI plays alike.
inline wire::ClientFrame puzzle_frame(const std::string& puzzle) {
  wire::MatchOptions options;
  options.mutable_phalanx()->set_puzzle(puzzle);
  return plan_solo_match(options, {wire::EASY_AI});
}

}  // namespace othismos
