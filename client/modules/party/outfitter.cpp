#include "client/modules/party/outfitter.h"

#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

struct Shelf {
  const char* name;
  std::optional<wire::GearSlot> slot;  // None: what the hero carries.
};

constexpr std::array<Shelf, 6> shelves{{{"Carried", std::nullopt},
                                        {"Melee", wire::MELEE},
                                        {"Missile", wire::MISSILE},
                                        {"Armour", wire::ARMOUR},
                                        {"Shields", wire::SHIELD},
                                        {"Items", wire::IN_BAG}}};

constexpr int shelf_rows = 9;

void paint_ware(Ui& ui, Box row, const Lore::Entry& ware, const std::string& note, float width,
                const std::string& change = "") {
  ui.canvas.draw(ware.art(), Box::around(row.at(22, 26), 44));
  ui.canvas.text(ware.name(), row.at(52, 17), {.size = 17, .bold = true, .fit = width});
  ui.canvas.text(note, row.at(52, 38), {.size = 14, .colour = palette::clay, .fit = width});
  ui.canvas.fill(row.part(0, row.height - 1, row.width, 1), palette::umber);
  ui.tip(row.part(0, 0, width + 52, row.height),
         describe(ware) + (change.empty() ? "" : "\n" + change));
}

void draw_belonging(Ui& ui, Box row, const wire::HeroView::Belonging& thing, const Lore& lore,
                    Change& change) {
  constexpr std::array places{"In the bag", "In hand", "Missile", "Worn", "On the arm"};
  paint_ware(ui, row, lore.ware(thing.ware()), name_in(places, thing.slot()),
             thing.equip_in_size() > 1 ? 140 : 205);
  const Box last = row.part(row.width - 62, 11, 62, 30);
  if (thing.slot() != wire::IN_BAG) {
    if (ui.button(last, {.label = "Stow", .size = 15})) {
      change.emplace().mutable_stow()->set_slot(thing.slot());
    }
    return;
  }
  for (int index = 0; index < thing.equip_in_size(); ++index) {
    const wire::GearSlot slot = thing.equip_in(index);
    if (!ui.button(last.across(-1 - index, 4), {.label = equip_word(slot), .size = 15})) continue;
    auto& equip = *change.emplace().mutable_equip();
    equip.set_ware(thing.ware());
    equip.set_slot(slot);
  }
  const Button sell{.label = "Sell",
                    .closed = thing.sells_for().empty() ? "Nobody here will buy it." : "",
                    .tip = "For " + thing.sells_for(),
                    .size = 15};
  if (ui.button(last, sell)) change.emplace().mutable_sell()->set_ware(thing.ware());
}

void draw_offer(Ui& ui, Box row, const wire::HeroView::Offer& offer, const Lore& lore,
                Change& change) {
  const Lore::Entry& ware = lore.ware(offer.ware());
  const std::string& merits = offer.change().empty() ? ware.figures() : offer.change();
  paint_ware(ui, row, ware, offer.closed().empty() ? merits : offer.closed(), 232, offer.change());
  gain_arrow(ui.canvas, row.at(row.width - 114, 17), offer.gain());
  const Button buy{.label = offer.price(), .closed = offer.closed(), .tip = "Buy it", .size = 15};
  if (ui.button(row.part(row.width - 100, 11, 100, 30), buy)) {
    change.emplace().mutable_buy()->set_ware(offer.ware());
  }
}

}  // namespace

Change Outfitter::draw(Ui& ui, Box box, const wire::HeroView& hero, const Lore& lore) {
  Box room = titled_panel(ui.canvas, box, hero.offers().empty() ? "Gear" : "Gear and outfitter");
  const Box purse = room.take(36);
  ui.canvas.draw("icons/coins", Box::around(purse.at(15, 15), 30));
  ui.canvas.text(hero.worth(), purse.at(38, 15), {18, palette::gold, Align::left, true});
  ui.canvas.text(describe(hero.purse()), purse.at(purse.width, 15),
                 {14, palette::dust, Align::right, false, 0, 200});
  ui.tip(purse,
         "This hero's own coins. In a campaign's towns, the company pays from all its purses.");
  const Box tab = room.take(38).part(0, 0, 63.5F, 30);
  for (int index = 0; index < std::ssize(shelves) && !hero.offers().empty(); ++index) {
    const Button button{.label = shelves[index].name, .lit = index == shelf_, .size = 14};
    if (!ui.button(tab.across(index, 3), button)) continue;
    shelf_ = index;
    first_row_ = 0;
  }

  std::vector<const wire::HeroView::Offer*> offers;
  const auto slot = shelves[shelf_].slot;
  for (const auto& offer : hero.offers()) {
    if (offer.shelf() == slot) offers.push_back(&offer);
  }
  const int total = slot ? static_cast<int>(offers.size()) : hero.belongings_size();
  ui.scroll(room.part(0, 0, room.width + 10, room.height), first_row_, shelf_rows, total);
  if (total == 0) {
    ui.canvas.text(hero.offers().empty() ? "Nothing." : "Nothing yet. Buy from the shelves above.",
                   room.at(room.width / 2, 40), {16, palette::dust, Align::centre});
  }
  Change change;
  for (int index = first_row_; index < std::min(total, first_row_ + shelf_rows); ++index) {
    const Box row = room.part(0, 0, room.width - 2, 54).down(index - first_row_);
    if (slot) {
      draw_offer(ui, row, *offers[index], lore, change);
    } else {
      draw_belonging(ui, row, hero.belongings(index), lore, change);
    }
  }
  return change;
}

}  // namespace othismos
