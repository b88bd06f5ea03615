// What is on offer, and at what price.
#include <fmt/format.h>

#include "server/rules/campaign/company.h"
#include "server/rules/campaign/levy.h"
#include "server/rules/heroes/comparison.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/party.h"
#include "server/rules/heroes/sheet.h"
#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/glossary.h"
#include "server/rules/town/means.h"
#include "server/rules/town/trade.h"

namespace othismos::campaign {
namespace {

class Dealer {
 public:
  Dealer(const Realm& realm, const Company& company, Stand stand)
      : realm_(realm),
        content_(*realm.content),
        company_(company),
        fixture_(realm.fixture(stand)),
        stall_(realm.stall(stand)) {}

  std::vector<wire::Deal> deals() {
    if (fixture_.kind == wire::Fixture::SHOP) {
      for (const Companion& one : company_.heroes) keep_shop(one.hero);
    }
    if (fixture_.kind == wire::Fixture::PRIEST) minister();
    if (fixture_.kind == wire::Fixture::BARRACKS) drill();
    for (const ReadyMade* hero : stall_.heroes) introduce(*hero);
    return std::move(deals_);
  }

 private:
  struct Offer {
    Trade::Kind kind = Trade::BUY;
    int hero = 0;
    int soldier = 0;
    std::string id;
  };

  wire::Deal& add(const Offer& offer, const Named& label, Verdict closed = {}) {
    wire::Deal& deal = deals_.emplace_back();
    Trade& trade = *deal.mutable_trade();
    trade.set_kind(offer.kind);
    trade.set_hero(offer.hero);
    trade.set_soldier(offer.soldier);
    trade.set_id(offer.id);
    const Money price = price_of(realm_, company_, trade);
    if (!closed)
      closed = offer.kind == Trade::SELL ? check_till(price) : check_wealth(company_, price);
    deal.set_name(label.name);
    deal.set_art(label.art);
    deal.set_note(label.text);
    deal.set_price(describe(price));
    deal.set_closed(reason_of(closed));
    return deal;
  }

  Verdict check_till(Money price) const {
    if (price <= stall_.till) return {};
    return refuse(Refusal::TOO_POOR, "The shop can't pay that much.");
  }

  void keep_shop(const Hero& hero) {
    // A ware keeps its row when it is gone, so that a second click can't buy the next one.
    std::vector<const Ware*> shelves = fixture_.stall.stock;
    shelves.insert(shelves.end(), stall_.stock.begin(), stall_.stock.end());
    for (const Ware* ware : distinct(shelves)) show_ware(hero, *ware);
    for (const Ware* ware : distinct(hero.bag)) {
      if (!ware->price) continue;
      const char* note = owns(hero, *ware) ? "" : "Only lent: it goes back for nothing";
      add({Trade::SELL, hero.id.value, 0, ware->id}, {"", ware->name, note, ware->art});
    }
  }

  void show_ware(const Hero& hero, const Ware& ware) {
    const auto left = std::ranges::count(stall_.stock, &ware);
    const Verdict unfit =
        left == 0 ? refuse(Refusal::NOT_FOUND, "Sold out.") : check_class(content_, hero, ware);
    wire::Deal& deal =
        add({Trade::BUY, hero.id.value, 0, ware.id},
            {"", ware.name + (left > 1 ? fmt::format(" ×{}", left) : ""), "", ware.art},
            unfit ? unfit : check_room(content_, hero));
    if (left == 0) return;
    if (shelf_of(ware) != wire::IN_BAG && has(hero.bag, &ware)) {
      deal.set_note(hero.name + " has one in the bag.");
    } else if (const auto comparison = compare_with_worn(content_, hero, ware)) {
      deal.set_note(comparison->text);
      deal.set_gain(comparison->gain);
    } else if (shelf_of(ware) != wire::IN_BAG) {
      deal.set_note(reason_of(check_equip(content_, hero, ware, shelf_of(ware))));
    }
  }

  void minister() {
    for (const auto& [hero, wounds, spent, dead, scars, benched] : company_.heroes) {
      if (dead) {
        add({Trade::RAISE, hero.id.value}, {"", "Raise " + hero.name, "To full health", hero.art});
      } else if (wounds > 0) {
        add({Trade::HEAL, hero.id.value},
            {"", "Heal " + hero.name, fmt::format("+{} health", wounds), hero.art});
      }
    }
    for (int index = 0; index < count(company_.levy); ++index) {
      const auto& [who, wounds, injuries] = company_.levy[index];
      if (wounds + injuries == 0) continue;
      add({Trade::CURE, 0, index},
          {"", "Cure " + who.name, fmt::format("+{} health · +{} Arete", wounds, injuries)});
    }
  }

  void drill() {
    add({Trade::ENLIST},
        {"", "Enlist a hoplite",
         realm_.station ? "He is sent to the levy's post."
                        : "He joins at once. A levy slows your march."},
        check_levy_room(realm_, company_));
    for (int index = 0; index < count(company_.levy); ++index) {
      const phalanx::Character& man = company_.levy[index].who;
      const auto unless = [&](bool open, const char* reason) {
        return open ? Verdict() : refuse(Refusal::FULL, "{} {}", man.name, reason);
      };
      add({Trade::TRAIN, 0, index},
          {"", "Train " + man.name,
           fmt::format("training {} → {}", man.training, man.training + 1)},
          unless(man.training < phalanx::best_training, "has no more to learn."));
      for (const phalanx::Ancillary* one : fixture_.ancillaries) {
        add({Trade::ATTACH, 0, index, one->id}, {"", one->name, phalanx::figures_of(*one)},
            unless(!has(man.ancillaries, one), "has one."));
      }
    }
  }

  void introduce(const ReadyMade& ready) {
    const Hero hero = at_level(content_, ready.hero, least_level(realm_, company_));
    const wire::Sheet sheet = sheet_of(content_, hero, figures_of(content_, hero));
    add({.kind = Trade::HIRE, .id = ready.id},
        {"", "Hire " + ready.name, sheet.title() + " · " + sheet.melee(), ready.art},
        check_welcome(company_, ready));
  }

  const Realm& realm_;
  const Content& content_;
  const Company& company_;
  const Fixture& fixture_;
  const Stall& stall_;
  std::vector<wire::Deal> deals_;
};

}  // namespace

std::vector<wire::Deal> deals_at(const Realm& realm, const Company& company, Stand stand) {
  return Dealer(realm, company, stand).deals();
}

Money price_of(const Realm& realm, const Company& company, const Trade& trade) {
  const Content& content = *realm.content;
  const Prices& prices = realm.rules().prices;
  const auto asking = [&] {
    return price_for(content, wire::COOP_PARTY, company.best_at(Ability::charisma),
                     content.wares.at(trade.id()))
        .value();
  };
  const auto soldier = [&]() -> const Soldier& { return company.levy[trade.soldier()]; };
  switch (trade.kind()) {
    case Trade::BUY: return asking();
    // Never above the asking price, however well the company haggles.
    case Trade::SELL:
      if (!owns(company.hero(trade.hero())->hero, content.wares.at(trade.id()))) return {};
      return std::min(asking(),
                      content.wares.at(trade.id()).price.value().percent(prices.resale_percent));
    case Trade::HEAL: return prices.healing * company.hero(trade.hero())->wounds;
    case Trade::RAISE: return prices.raising * level_of(content, company.hero(trade.hero())->hero);
    case Trade::CURE: return prices.curing * soldier().injuries + prices.healing * soldier().wounds;
    case Trade::TRAIN: return prices.training * std::max(1, soldier().who.training + 1);
    case Trade::ATTACH: return prices.ancillary;
    case Trade::HIRE: return prices.hire * least_level(realm, company);
    default: return prices.soldier;
  }
}

}  // namespace othismos::campaign
