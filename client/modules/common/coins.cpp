#include "client/modules/common/coins.h"

#include <fmt/core.h>

namespace othismos {
namespace {

std::string tip_on(const CoinHeap& heap) {
  return fmt::format("{}. {}", heap.words(), heap.coin->rate);
}

Element heap_of_coins(const CoinHeap& heap, Colour ink) {
  return row({picture(heap.coin->art(), 1.3_em),
              text(std::to_string(heap.count), {.colour = ink, .bold = true})})
      .gap(Space::hair)
      .tip(tip_on(heap));
}

}  // namespace

Element purse_of_coins(const std::string& name, const wire::Purse& purse, const std::string& note,
                       Colour ink) {
  const CoinHeaps heaps = heaps_in(purse);
  const std::string worth = heaps.empty() ? "No coins" : "Worth " + worth_in_gold(heaps);
  Element coins = flow({row({text(worth + (heaps.empty() ? "" : ":"), {.colour = ink})})});
  std::string tip;
  for (const CoinHeap& heap : heaps) {
    coins.add(heap_of_coins(heap, ink));
    tip += tip_on(heap) + "\n";
  }
  return coins.name(name).focusable().tip(tip + worth + "." + (note.empty() ? "" : "\n" + note));
}

Element price_in_coins(const std::string& price, Colour ink) {
  const CoinHeaps heaps = heaps_quoted(price);
  if (heaps.empty()) return text(spell_coins(price), {.colour = ink, .bold = true});
  const RoundSum sum = rounded(heaps);
  return row({picture(sum.coin->art(), 1.3_em), text(sum.figure, {.colour = ink, .bold = true})})
      .gap(Space::hair)
      .tip(spell_coins(price) + ".");
}

}  // namespace othismos
