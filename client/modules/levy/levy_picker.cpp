#include "client/modules/levy/levy_picker.h"

#include "client/modules/levy/levy_parts.h"

namespace othismos {

Element levy_picker(const LevyBookModel& levies, const Services& services) {
  const Lore* lore = services.client.home_lore();
  if (!levies.known() || !has_cities(lore)) return {};
  const wire::LevyView* levy = levies.brought();
  const std::string city = levy ? levy->levy().city() : "";
  const bool unfit = levy && !levy->unfit().empty();
  // A player's own name for it may be too wide for a chooser, so that stands under it.
  std::string value = "By lot";
  if (levy) value = levy->id() == 0 ? levy->levy().name() + ", ready-made" : "Your own";
  const Element words =
      column({text(levy ? levy->levy().name() : "Any city", {.bold = true, .one_line = true}),
              unfit ? text("Unfit, so a ready-made levy goes in its place.",
                           {TextSize::small, palette::gold})
                    : text("See the men, or buy your own", style::faint)});
  return column(
             {row({text("Levy", {TextSize::small, palette::clay}).width(3.4_em),
                   chooser("levy", value, [&levies](int way) { levies.step_brought(way); })
                       .tip(lore->entry(wire::Glossary::CITY, city).text())
                       .grow()})
                  .gap(Space::tight),
              list_item(
                  "open-levies",
                  row({city_emblem(*lore, city, 2.4_em), Element(words).gap(Space::none).grow()}),
                  false, [&navigation = services.navigation] { navigation.open(Screen::levy); })
                  .border(palette::terracotta)})
      .gap(Space::tight);
}

}  // namespace othismos
