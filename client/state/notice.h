// Words for the line at the foot of the screen.
#pragma once

#include <cstdint>
#include <string>

namespace othismos {

enum class Tone : std::uint8_t { news, success, trouble };

struct Notice {
  std::string words;
  Tone tone = Tone::news;

  bool operator==(const Notice&) const = default;
};

}  // namespace othismos
