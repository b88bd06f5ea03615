#include "client/modules/world/giving.h"

#include <fmt/format.h>

#include "client/ui/ornament.h"

namespace othismos {
namespace {

struct Present {
  wire::TownCommand::Gift gift;
  std::string name;
  std::string art;
  std::string note;
};

std::vector<Present> presents_from(const wire::Camp& camp, Taker taker, const Lore& lore) {
  std::vector<Present> presents;
  const auto add = [&](const std::string& name, const std::string& art, const std::string& note) {
    wire::TownCommand::Gift& gift = presents.emplace_back(Present{{}, name, art, note}).gift;
    gift.set_to_company(taker.company);
    gift.set_to_hero(taker.hero);
    return &gift;
  };
  for (const auto& one : camp.heroes()) {
    for (const auto& thing : one.hero().belongings()) {
      if (thing.slot() != wire::IN_BAG || taker == Taker{camp.company(), one.hero().id()}) continue;
      auto* gift = add(lore.ware(thing.ware()).name(), lore.ware(thing.ware()).art(),
                       "In the bag of " + one.hero().sheet().name());
      gift->set_hero(one.hero().id());
      gift->set_ware(thing.ware());
    }
  }
  // A company's coins and cards are held in common.
  if (taker.company == camp.company()) return presents;
  for (const int gold : {1, 10, 100})
    add(fmt::format("{} gp", gold), "icons/coins",
        "You have " + (camp.worth().empty() ? "nothing" : camp.worth()))
        ->mutable_coins()
        ->set_gold(gold);
  for (const std::string& card : camp.deck())
    add(lore.card(card).name(), "sherd-back",
        fmt::format("A card of tier {}", lore.card(card).tier()))
        ->set_card(card);
  return presents;
}

}  // namespace

Errand Giving::draw(Ui& ui, Box box, const WorldView& world, const wire::Camp& camp,
                    const Lore& lore) {
  constexpr int rows = 10;
  choose_taker(ui, titled_panel(ui.canvas, box.part(0, 0, 400, box.height), "To whom"), world,
               camp);
  const Box room = titled_panel(ui.canvas, box.part(412, 0, box.width - 412, box.height), "What");
  const std::vector<Present> presents = presents_from(camp, taker_, lore);
  const int total = static_cast<int>(presents.size());
  if (total == 0)
    ui.canvas.text("The other bags are empty.", room.at(room.width / 2, 60),
                   {18, palette::dust, Align::centre});
  ui.scroll(room.part(0, 0, room.width + 10, room.height), first_row_, rows, total);
  Errand errand;
  for (int index = first_row_; index < std::min(total, first_row_ + rows); ++index) {
    const Present& present = presents[index];
    const Box row = room.part(0, 0, room.width, 55).down(index - first_row_);
    ui.canvas.draw(present.art, Box::around(row.at(22, 27), 44));
    ui.canvas.text(present.name, row.at(54, 17), {.size = 18, .bold = true, .fit = 340});
    ui.canvas.text(present.note, row.at(54, 38), {15, palette::clay});
    if (ui.button(row.part(row.width - 94, 11, 90, 32), {"Give"}))
      *errand.emplace().mutable_gift() = present.gift;
  }
  return errand;
}

void Giving::choose_taker(Ui& ui, Box box, const WorldView& world, const wire::Camp& camp) {
  std::vector<Taker> takers;
  for (const int company : camp.neighbours()) {
    if (!world.camps.contains(company) || !world.forces.contains(company)) continue;
    ui.canvas.text(world.forces.at(company).name(), box.take(30).at(0, 15), {17, palette::clay});
    const auto& heroes = world.camps.at(company).heroes();
    const Box first =
        box.take(ratio(54 * ((heroes.size() + 1) / 2), 1)).part(0, 0, box.width / 2, 52);
    for (int index = 0; const auto& one : heroes) {
      const Box cell = first.across(index % 2).down(index / 2, 2);
      ++index;
      const auto [highlighted, chosen] = ui.touch(cell);
      takers.push_back({company, one.hero().id()});
      if (chosen) taker_ = takers.back();
      if (highlighted || taker_ == takers.back()) ui.canvas.fill(cell, palette::umber);
      medallion(ui.canvas, one.hero().sheet().art(), Livery::ours, cell.part(2, 2, 48, 48));
      ui.canvas.text(one.hero().sheet().name(), cell.at(56, 26),
                     {.size = 18, .bold = true, .fit = cell.width - 60});
    }
  }
  if (!takers.empty() && std::ranges::count(takers, taker_) == 0) taker_ = takers.back();
  if (camp.neighbours_size() == 1)
    ui.canvas.paragraph("An ally who stands with you can be given coins and cards too.",
                        box.inset(8), {16, palette::dust});
}

}  // namespace othismos
