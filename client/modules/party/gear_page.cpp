#include <fmt/core.h>

#include "client/modules/common/coins.h"
#include "client/modules/common/ware_row.h"
#include "client/modules/common/words.h"
#include "client/modules/party/hero_page.h"

namespace othismos {
namespace {

// `key` is the ware's id, with a number for a second of its kind.
Elements belonging_buttons(const wire::HeroView::Belonging& thing, const std::string& key,
                           const std::string& tip, const HeroChange& change) {
  const auto asks = [&](const std::string& verb, Button how, wire::PartyCommand command) {
    how.size = TextSize::small;
    return button(verb + ":" + key, how,
                  [change, command = std::move(command)] { change(command); });
  };
  if (thing.slot() != wire::IN_BAG)
    return {asks("stow", {.label = "Stow", .tip = tip}, GearModel::stowing(thing.slot()))};
  constexpr std::array verbs{"", "wield", "ready", "wear", "bear"};
  Elements buttons;
  for (int index = 0; index < thing.equip_in_size(); ++index) {
    const wire::GearSlot slot = thing.equip_in(index);
    buttons.push_back(asks(name_in(verbs, slot), {.label = equip_word(slot), .tip = tip},
                           GearModel::equipping(thing.ware(), slot)));
  }
  buttons.push_back(
      asks("sell",
           {.label = "Sell",
            .closed = thing.sells_for().empty() ? "Nobody here will buy it.\n" + tip : "",
            .tip = "For " + spell_coins(thing.sells_for()) + ".\n" + tip},
           GearModel::selling(thing.ware())));
  return buttons;
}

Elements belonging_rows(const wire::HeroView& hero, const Lore& lore, const HeroChange& change) {
  constexpr std::array places{"In the bag", "In hand", "Missile", "Worn", "On the arm"};
  Elements rows;
  std::map<std::string, int> seen;
  for (const auto& thing : hero.belongings()) {
    const Lore::Entry& ware = lore.ware(thing.ware());
    // Those worn have other buttons than those in the bag, so they are counted apart.
    const int nth = ++seen[(thing.slot() == wire::IN_BAG ? "" : "worn ") + thing.ware()];
    const std::string key = nth == 1 ? thing.ware() : fmt::format("{}:{}", thing.ware(), nth);
    rows.push_back(ware_row({.art = ware.art(),
                             .name = ware.name(),
                             .note = name_in(places, thing.slot()),
                             .tip = describe(ware)},
                            belonging_buttons(thing, key, describe(ware), change)));
  }
  return rows;
}

Element offer_row(const wire::HeroView::Offer& offer, const Lore& lore, const HeroChange& change) {
  const Lore::Entry& ware = lore.ware(offer.ware());
  const std::string tip = describe(ware) + (offer.change().empty() ? "" : "\n" + offer.change());
  const Button buy{.label = "Buy",
                   .closed = offer.closed().empty() ? "" : spell_coins(offer.closed()) + "\n" + tip,
                   .tip = tip,
                   .size = TextSize::small};
  const std::string& merits = offer.change().empty() ? ware.figures() : offer.change();
  return ware_row({.art = ware.art(),
                   .name = ware.name(),
                   .note = offer.closed().empty() ? merits : "",
                   .closed = offer.closed(),
                   .tip = tip,
                   .gain = offer.gain(),
                   .price = offer.price()},
                  {button("buy:" + offer.ware(), buy,
                          [change, id = offer.ware()] { change(GearModel::buying(id)); })});
}

Element shelf_tabs(GearModel& gear, const wire::HeroView& hero) {
  if (hero.offers().empty()) return {};
  Element tabs = flow().gap(Space::hair);
  for (int index = 0; index < std::ssize(gear_shelves); ++index) {
    const Button tab{.label = gear_shelves.at(index).name,
                     .lit = index == gear.shelf(hero),
                     .size = TextSize::small};
    tabs.add(button(fmt::format("shelf:{}", index), tab, [&gear, index] {
               gear.turn_to(index);
             }).grow());
  }
  return tabs;
}

}  // namespace

Element gear_page(const View& view, GearModel& gear, const wire::HeroView& hero, const Lore& lore,
                  const HeroChange& change) {
  const int shelf = gear.shelf(hero);
  const bool selling = !hero.offers().empty();
  Elements rows;
  if (shelf == 0) {
    rows = belonging_rows(hero, lore, change);
  } else {
    for (const auto* offer : gear.offers(hero)) rows.push_back(offer_row(*offer, lore, change));
  }
  const Element list =
      ware_list(std::move(rows),
                selling && shelf == 0 ? "Nothing yet. Buy from the shelves above." : "Nothing.");
  const Element purse = purse_of_coins(
      "purse", hero.purse(),
      "This hero's own coins. In a campaign's towns, the company pays from all its purses.");
  return pane_panel(
      view, selling ? "Gear and outfitter" : "Gear",
      column({purse, shelf_tabs(gear, hero), scroll(fmt::format("wares:{}", shelf), list).grow()}));
}

}  // namespace othismos
