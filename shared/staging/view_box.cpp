#include "shared/staging/view_box.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace othismos {

std::array<float, 4> view_box_in(std::string_view svg) {
  constexpr std::string_view attribute = "viewBox";
  const std::size_t at = svg.find(attribute);
  if (at == std::string_view::npos) return {};
  std::string_view rest = svg.substr(at + attribute.size());
  std::array<float, 4> numbers{};
  for (float& number : numbers) {
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of("=\"', +\t\r\n")));
    const auto [end, error] = std::from_chars(rest.begin(), rest.end(), number);
    if (error != std::errc{} || !std::isfinite(number)) return {};
    rest = {end, rest.end()};
  }
  return numbers;
}

}  // namespace othismos
