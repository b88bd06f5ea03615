#include "client/modules/party/hero_page.h"

#include <fmt/format.h>

#include "client/modules/match/sheet_tips.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

void paint_figures(Ui& ui, Box room, const wire::HeroView& hero) {
  const wire::Sheet& sheet = hero.sheet();
  Canvas& canvas = ui.canvas;
  canvas.text(sheet.name(), room.take(32).at(0, 16), {.size = 27, .bold = true, .fit = room.width});
  const Box rank = room.take(24);
  canvas.text(sheet.title(), rank.at(0, 10), {17, palette::clay});
  canvas.text(hero.next_level_at() > 0
                  ? fmt::format("{} / {} experience", hero.experience(), hero.next_level_at())
                  : "The last level",
              rank.at(rank.width, 10), {14, palette::dust, Align::right});
  gauge(canvas, room.take(10), hero.experience(), std::max(1, hero.next_level_at()), palette::gold);
  room.take(6);
  const SheetTips tips(sheet);
  const std::array<std::tuple<const char*, int, std::string>, 6> figures{
      {{"Health", sheet.max_health(), tips.health},
       {"Armour class", sheet.armour_class(), tips.armour_class},
       {"Move", sheet.movement(), tips.movement},
       {"Agility", sheet.agility(), tips.agility},
       {"To hit", sheet.to_hit(), tips.to_hit},
       {"Save", sheet.save(), tips.save}}};
  const Box first = room.take(72).part(0, 0, room.width / 2 - 8, 24);
  for (int index = 0; const auto& [name, value, tip] : figures) {
    const Box cell = first.across(index % 2, 16).down(index / 2);
    ++index;
    ledger_row(canvas, cell, name, std::to_string(value));
    ui.tip(cell, tip);
  }
  ui.tip(room.part(0, 0, room.width, 48),
         "Its damage, with any bonus for strength or enchantment. Reach and range are in tiles.");
  ui.tip(room.part(0, 48, room.width, 24),
         "All that is worn and carried, and what this strength can bear. More slows the hero.");
  ledger_row(canvas, room.take(24), "Melee", sheet.melee());
  ledger_row(canvas, room.take(24), "Missile", sheet.missile().empty() ? "None" : sheet.missile());
  ledger_row(canvas, room.take(24), "Load",
             fmt::format("{} of {} lb", hero.load(), hero.allowance()));
}

void paint_spells(Ui& ui, Box room, const wire::HeroView& hero, const Lore& lore) {
  std::vector<std::string> notes(hero.sheet().traits().begin(), hero.sheet().traits().end());
  if (!hero.spells().empty()) {
    const std::vector<int> slots(hero.slots().begin(), std::ranges::find(hero.slots(), 0));
    notes.push_back(fmt::format("Casts, from spell level 1 up: {}", fmt::join(slots, ", ")));
  }
  ui.canvas.text(fmt::to_string(fmt::join(notes, " · ")), room.take(30).at(0, 16),
                 {.size = 16, .colour = palette::clay, .fit = room.width});
  for (int index = 0; const std::string& id : hero.spells()) {
    const Box icon = room.part(0, 0, 40, 40).across(index % 11, 5).down(index / 11, 4);
    ++index;
    ui.canvas.draw(lore.spell(id).art(), icon);
    ui.tip(icon, describe(lore.spell(id)));
  }
}

}  // namespace

void paint_hero(Ui& ui, Box box, const wire::HeroView& hero, const Lore& lore) {
  panel(ui.canvas, box);
  portrait(ui.canvas, hero.sheet().art(), Livery::ours, box.part(2, 2, 170, 226));
  paint_figures(ui, box.part(186, 8, box.width - 200, 220), hero);
  Box room = box.part(14, 240, box.width - 28, box.height - 246);
  for (const auto& ability : hero.abilities()) {
    const Box row = room.take(32);
    ui.canvas.text(ability.name(), row.at(0, 16), {18});
    ui.canvas.text(ability.score(), row.at(160, 16), {21, palette::gold, Align::centre, true});
    ui.canvas.text(ability.effect(), row.at(row.width, 16), {16, palette::cream, Align::right});
    ui.canvas.fill(row.part(0, 31, row.width, 1), palette::umber);
  }
  paint_spells(ui, room, hero, lore);
}

}  // namespace othismos
