#include "server/rules/town/trade.h"

#include "server/rules/campaign/company.h"
#include "server/rules/campaign/levy.h"
#include "server/rules/heroes/comparison.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

std::optional<wire::Deal> deal_for(const Realm& realm, const Company& company, const Trade& trade) {
  const auto terms = [](const Trade& one) {
    return std::tuple(one.kind(), one.hero(), one.soldier(), one.id());
  };
  for (const wire::Deal& deal :
       deals_at(realm, company, {company.spot.place, company.visiting.value()})) {
    if (terms(deal.trade()) == terms(trade)) return deal;
  }
  return std::nullopt;
}

std::string take_delivery(const Content& content, Hero& hero, const Ware& ware) {
  const auto comparison = compare_with_worn(content, hero, ware);
  const bool better = comparison && comparison->gain > 0;
  hero.bag.push_back(&ware);
  if (better) equip(hero, ware, comparison->slot);
  return "buys " + ware.name + " for " + hero.name + (better ? ", who takes it up" : "");
}

// A lent ware is taken back, so that it need not fill a bag for ever; but it is not put on sale.
std::string hand_over(Hero& hero, const Ware& ware, Stall& shop) {
  if (!owns(hero, ware)) {
    use_up(hero, ware);
    return "gives back " + ware.name;
  }
  hero.part_with(ware);
  shop.stock.push_back(&ware);
  return "sells " + ware.name;
}

// All of a trade but the coins. Returns what the company did, in words.
std::string deliver(const Play& play, ForceId id, Stall& stall, const Trade& trade) {
  const Content& content = *play.realm().content;
  Company& company = *play.realm().company(id);
  Companion* one = company.hero(trade.hero());
  const Ware* ware = find(content.wares, trade.id());
  const auto man = [&]() -> Soldier& { return company.levy[trade.soldier()]; };
  switch (trade.kind()) {
    case Trade::BUY: remove_one(stall.stock, ware); return take_delivery(content, one->hero, *ware);
    case Trade::SELL: return hand_over(one->hero, *ware, stall);
    case Trade::HEAL:
    case Trade::RAISE:
      one->wounds = 0;
      return "has " + one->hero.name + (std::exchange(one->dead, false) ? " raised" : " healed");
    case Trade::CURE: man().wounds = man().injuries = 0; return "has " + man().who.name + " cured";
    case Trade::TRAIN: ++man().who.training; return "has " + man().who.name + " trained";
    case Trade::ATTACH:
      man().who.ancillaries.push_back(&content.ancillaries.at(trade.id()));
      man().who = *with_perks(man().who);
      return "equips " + man().who.name + ": " + man().who.ancillaries.back()->name;
    case Trade::HIRE:
      remove_one(stall.heroes, &content.heroes.at(trade.id()));
      welcome(play.realm(), company, content.heroes.at(trade.id()));
      return "hires " + company.heroes.back().hero.name;
    default: recruit(play, id, 1); return "enlists " + company.levy.back().who.name;
  }
}

}  // namespace

Verdict check_trade(const Realm& realm, const Company& company, const Trade& trade) {
  if (!company.visiting) return refuse(Refusal::WRONG_TIME, "Go up to someone first.");
  if (const auto deal = deal_for(realm, company, trade)) {
    if (deal->closed().empty()) return {};
    return refuse(Refusal::NOT_ALLOWED, "{}", deal->closed());
  }
  const Companion* seller = trade.kind() == Trade::SELL ? company.hero(trade.hero()) : nullptr;
  if (auto refusal = seller ? check_carried(seller->hero, trade.id()) : Verdict()) return refusal;
  return refuse(Refusal::NOT_FOUND, "That is not on offer here.");
}

void make_trade(const Play& play, ForceId id, const Trade& trade) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  Stall& stall = realm.stall_to_change({company.spot.place, company.visiting.value()});
  const Money price = price_of(realm, company, trade);
  const Purse before = coins_of(company);
  if (trade.kind() == Trade::SELL) {
    stall.till = stall.till - price;
    company.hero(trade.hero())->hero.purse.receive(price);
  } else {
    pay(company, price);
    stall.till = stall.till + price;
  }
  const std::string deed = deliver(play, id, stall, trade);
  *play.tell_of(id, Cue::TRADED, deed).mutable_receipt() = receipt_since(before, company);
}

}  // namespace othismos::campaign
