#include <fmt/format.h>

#include "client/modules/common/likeness.h"
#include "client/modules/common/talents.h"
#include "client/modules/draft/draft_parts.h"

namespace othismos {
namespace {

// What it wears and carries, beside its weapons.
std::string gear_in_words(const wire::Candidate& hero, const Lore& lore) {
  const wire::Outfit& outfit = hero.sheet().outfit();
  std::vector<std::string> names{lore.ware(outfit.armour()).name(),
                                 lore.ware(outfit.shield()).name()};
  for (const std::string& ware : hero.bag()) names.push_back(lore.ware(ware).name());
  std::erase(names, "");
  return fmt::to_string(fmt::join(names, " · "));
}

}  // namespace

Element candidate_card(const wire::Candidate& hero, const Lore& lore) {
  const wire::Sheet& sheet = hero.sheet();
  const Element head =
      row({bust_medallion(figure_of(sheet, lore), Livery::ours, 2.8_em),
           column({text(sheet.name(), {.size = TextSize::heading, .bold = true, .one_line = true}),
                   text(sheet.title(), {TextSize::small, palette::clay})})
               .gap(Space::none)
               .grow()});
  const std::string figures =
      fmt::format("Health {} · Armour {} · Move {} · Agility {}", sheet.max_health(),
                  sheet.armour_class(), sheet.movement(), sheet.agility());
  Element lines =
      column({head, text(hero.text(), style::faint),
              text(figures, {.size = TextSize::small, .bold = true}),
              column({text(sheet.melee(), style::small), text(sheet.missile(), style::small),
                      text(gear_in_words(hero, lore), style::small)})
                  .gap(Space::none),
              rule()});
  for (const std::string& id : sheet.talents()) lines.add(talent_entry(lore.talent(id)));
  return panel(lines.gap(Space::tight)).name("card");
}

}  // namespace othismos
