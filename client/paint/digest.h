#pragma once

#include <cstdint>
#include <functional>

namespace othismos {

// Of anything that std::hash takes, as the key of a drawing that is made from those values.
template <typename... Values>
std::uint64_t digest(const Values&... values) {
  std::uint64_t all = sizeof...(values);
  const auto stir = [&](std::uint64_t one) {
    all = (all ^ one) * 0x9E3779B97F4A7C15U;
    all ^= all >> 29U;
  };
  (stir(std::hash<Values>()(values)), ...);
  return all;
}

}  // namespace othismos
