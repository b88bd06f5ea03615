#include "client/modules/common/coins.h"

#include <fmt/core.h>

namespace othismos {
namespace {

std::string tip_on(const CoinHeap& heap) {
  return fmt::format("{}. {}", heap.words(), heap.coin->rate);
}

Element heap_of_coins(const CoinHeap& heap, Colour ink, const std::string& tip) {
  return row({picture(heap.coin->art(), 1.3_em),
              text(std::to_string(heap.count), {.colour = ink, .bold = true})})
      .gap(Space::hair)
      .tip(tip);
}

}  // namespace

Element purse_of_coins(const std::string& name, const wire::Purse& purse, const std::string& note,
                       Colour ink) {
  const CoinHeaps heaps = heaps_in(purse);
  Element coins = flow();
  std::string tip;
  for (const CoinHeap& heap : heaps) {
    coins.add(heap_of_coins(heap, ink, tip_on(heap)));
    tip += tip_on(heap) + "\n";
  }
  const std::string worth = heaps.empty() ? "No coins" : "Worth " + worth_in_gold(heaps);
  coins.add(row({text((heaps.empty() ? "" : "· ") + worth, {.colour = ink})}));
  return coins.name(name).focusable().tip(tip + worth + "." + (note.empty() ? "" : "\n" + note));
}

Element price_in_coins(const std::string& price, Colour ink) {
  const CoinHeaps heaps = heaps_quoted(price);
  if (heaps.empty()) return text(spell_coins(price), {.colour = ink, .bold = true});
  const std::string total = heaps.size() > 1 ? "\nIn all, " + worth_in_gold(heaps) + "." : "";
  Element coins = row().gap(Space::tight);
  for (const CoinHeap& heap : heaps) coins.add(heap_of_coins(heap, ink, tip_on(heap) + total));
  return coins;
}

}  // namespace othismos
