#include "shared/staging/colour.h"

#include <charconv>

namespace othismos {

std::optional<std::uint32_t> read_colour(const Value& value) {
  constexpr std::string_view expected = "a colour such as \"#DB9A5B\"";
  const auto parse = [&](const std::string& text, const Where& where) {
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
      where.fail("{:?} is not {}", text, expected);
    return rgb;
  };
  return value.parsed<std::uint32_t>(expected, parse);
}

}  // namespace othismos
