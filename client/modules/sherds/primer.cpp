#include "client/modules/sherds/primer.h"

#include "client/modules/sherds/sherd.h"

namespace othismos {
namespace {

// One card of each tier, in an arch.
void paint_fan(Canvas& canvas, Box box, const Lore& lore) {
  std::map<int, const wire::Card*> by_tier;
  for (const auto& [id, card] : lore.cards()) by_tier[card.tier()] = &card;
  if (by_tier.empty()) return;
  const auto count = static_cast<float>(by_tier.size());
  const float pitch = std::min(box.width / count, box.height / 1.25F);
  const float outermost = std::max(1.F, (count - 1) / 2);
  for (int index = 0; const auto& [tier, card] : by_tier) {
    const float place = static_cast<float>(index) - (count - 1) / 2;
    const float droop = place * place / (outermost * outermost) - 0.5F;
    paint_sherd(canvas, *card, index % 2 == 0 ? Livery::ours : Livery::theirs,
                Box::around(box.centre() + Point(place, 0.18F * droop) * pitch, 0.97F * pitch));
    ++index;
  }
}

}  // namespace

Element primer(const wire::CardsOptions& rules, const Lore& lore) {
  Element all =
      column({painted([&lore](Canvas& canvas, Box box) { paint_fan(canvas, box, lore); })
                  .least_height(6_em)
                  .most_height(16_em)
                  .grow(),
              text("Five cards each, and nine cells. Own the most cards when the board is full.",
                   {.colour = palette::gold, .bold = true, .align = Align::centre})});
  for (std::string& line : rules_in_words(rules))
    all.add(text(std::move(line), {.align = Align::centre}));
  return all.gap(Space::tight).align(Anchor::stretch, Anchor::centre);
}

}  // namespace othismos
