#include "tests/support/holdings.h"

#include <fmt/format.h>

#include <ostream>

#include "server/rules/heroes/gear.h"
#include "tests/support/catch.h"

namespace othismos {

void Holdings::add(const Hero& hero) {
  copper += hero.purse.total().copper;
  std::vector<const Ware*> held = wares_of(hero);
  for (const Ware* ware : hero.lent) {
    REQUIRE(has(held, ware));
    remove_one(held, ware);
  }
  for (const Ware* ware : held) wares.insert(ware->id);
}

void Holdings::add(const Cards& deck) {
  for (const Card* card : deck) cards.insert(card->id);
}

void Holdings::add(const campaign::Company& company) {
  for (const campaign::Companion& one : company.heroes) add(one.hero);
  add(company.deck);
  if (company.wager && !company.wager->game.over()) {
    copper += 2 * company.wager->stake.copper;
    for (const Cards& hand : company.wager->dealt.values) add(hand);
  }
  for (const Card* card : company.lent_cards) REQUIRE(cards.extract(card->id));
}

std::ostream& operator<<(std::ostream& out, const Holdings& holdings) {
  return out << fmt::format("{} cp; {}; {}", holdings.copper, fmt::join(holdings.wares, " "),
                            fmt::join(holdings.cards, " "));
}

Holdings holdings_in(const campaign::Realm& realm) {
  Holdings all;
  for (const campaign::Company& company : realm.companies) all.add(company);
  for (campaign::Stand stand{realm.companies[0].spot.place};
       stand.fixture < count(realm.place(stand.place).fixtures); ++stand.fixture) {
    const campaign::Stall& stall = realm.stall(stand);
    all.copper += stall.till.copper;
    for (const Ware* ware : stall.stock) all.wares.insert(ware->id);
    all.add(stall.cards);
    for (const ReadyMade* hero : stall.heroes) all.add(hero->hero);
  }
  return all;
}

}  // namespace othismos
