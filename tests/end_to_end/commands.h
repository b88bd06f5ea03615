// Programs that are run to their end.
#pragma once

#include "tests/support/catch.h"
#include "tests/support/process.h"

namespace othismos {

inline std::string output_of(const Words& command) {
  Process process(command);
  const int status = process.wait();
  INFO(process.errors());
  REQUIRE(status == 0);
  return process.output();
}

inline std::string complaint_of(const Words& command) {
  Process process(command);
  REQUIRE(process.wait() > 0);
  return process.errors();
}

}  // namespace othismos
