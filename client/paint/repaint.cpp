#include "client/paint/repaint.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "client/paint/palette.h"

namespace othismos {

std::string repainted(std::string_view svg, std::span<const Repainting> changes) {
  constexpr std::size_t digits = 6;
  std::string text(svg);
  for (std::size_t at = 0; (at = text.find('#', at)) != std::string::npos;) {
    if (++at + digits > text.size()) break;
    char* const first = &text[at];
    std::uint32_t colour = 0;
    if (std::from_chars(first, first + digits, colour, 16).ptr != first + digits) continue;
    const auto change = std::ranges::find(changes, colour, &Repainting::from);
    if (change == changes.end()) continue;
    for (std::size_t digit = 0; digit < digits; ++digit)
      first[digit] = "0123456789ABCDEF"[change->to >> 4 * (digits - 1 - digit) & 0xFU];
  }
  return text;
}

std::string as_red_figure(std::string_view svg) {
  constexpr std::uint32_t incision = 0xF0C48E;
  constexpr std::array reversal{Repainting{palette::glaze.rgb, palette::clay.rgb},
                                Repainting{incision, palette::glaze.rgb}};
  return repainted(svg, reversal);
}

}  // namespace othismos
