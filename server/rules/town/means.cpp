#include "server/rules/town/means.h"

#include "server/rules/heroes/gear.h"

namespace othismos::campaign {

Purse coins_of(const Company& company) {
  Purse all;
  for (const Companion& one : company.heroes)
    std::ranges::transform(all.coins, one.hero.purse.coins, all.coins.begin(), std::plus{});
  return all;
}

Verdict check_wealth(const Company& company, Money price) {
  const Money wealth = coins_of(company).total();
  if (price <= wealth) return {};
  return refuse(Refusal::TOO_POOR, "You are {} short.", describe(price - wealth));
}

void pay(Company& company, Money price) {
  for (Companion& one : company.heroes) {
    const Money share = std::min(price, one.hero.purse.total());
    one.hero.purse.pay(share);
    price = price - share;
  }
}

wire::Receipt receipt_since(const Purse& before, const Company& company) {
  const auto excess = [](const Purse& over, const Purse& under) {
    Purse more;
    std::ranges::transform(over.coins, under.coins, more.coins.begin(),
                           [](int a, int b) { return std::max(0, a - b); });
    return to_wire(more);
  };
  wire::Receipt receipt;
  *receipt.mutable_paid() = excess(before, coins_of(company));
  *receipt.mutable_received() = excess(coins_of(company), before);
  return receipt;
}

Hero* porter_for(const Content& content, Company& company, const Ware& ware) {
  Hero& best =
      std::ranges::min_element(company.heroes, {}, [&](const Companion& one) {
        return std::tuple(check_room(content, one.hero).has_value(), one.dead,
                          check_class(content, one.hero, ware).has_value(), one.hero.bag.size());
      })->hero;
  return check_room(content, best) ? nullptr : &best;
}

const Hero& entrust(const Content& content, Company& company, const Ware& ware) {
  Hero* porter = porter_for(content, company, ware);
  Hero& bearer = porter ? *porter : company.heroes.front().hero;
  bearer.bag.push_back(&ware);
  return bearer;
}

std::optional<int> bearer_of(const Company& company, const Ware& ware) {
  for (const Companion& one : company.heroes) {
    if (has(one.hero.bag, &ware) && owns(one.hero, ware)) return one.hero.id.value;
  }
  return std::nullopt;
}

Verdict check_owned(const Company& company, const Card& card) {
  if (std::ranges::count(company.deck, &card) > std::ranges::count(company.lent_cards, &card))
    return {};
  return refuse(Refusal::NOT_ALLOWED, "The card {} is only lent to you.", card.name);
}

int reaction_to(const Realm& realm, const Company& company) {
  const int charisma = company.best_at(Ability::charisma).score(Ability::charisma);
  return realm.content->abilities.charisma_reaction[charisma];
}

}  // namespace othismos::campaign
