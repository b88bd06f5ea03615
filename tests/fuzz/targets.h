// What is fuzzed. Each takes any bytes, and must neither crash nor throw.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace othismos {

struct FuzzTarget {
  void (*run)(std::string_view bytes);
  std::vector<std::string> (*seeds)();
};

const std::map<std::string, FuzzTarget>& fuzz_targets();

}  // namespace othismos
