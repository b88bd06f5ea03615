#include "server/ai/campaign/errands.h"

#include "server/ai/campaign/stands.h"
#include "server/ai/cards/choose.h"
#include "server/rules/heroes/comparison.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/talents.h"
#include "server/rules/story/events.h"
#include "server/rules/town/gifts.h"
#include "server/rules/town/means.h"
#include "server/rules/town/streets.h"
#include "server/rules/town/trade.h"
#include "server/rules/town/wager.h"

namespace othismos::campaign {
namespace {

using Errand = std::optional<Command>;

// Each errand leaves one less to run, so that the company comes to its order.
class Steward {
 public:
  Steward(const State& known, ForceId id)
      : known_(known),
        realm_(known.realm),
        content_(*realm_.content),
        id_(id),
        company_(*realm_.company(id)) {}

  Errand study(Dice& whim) const {
    for (const Companion& one : company_.heroes) {
      const std::vector<int> levels = choices_waiting(content_, one.hero);
      if (levels.empty() || one.dead) continue;
      const Talents talents = talents_on_offer(content_, one.hero, levels.front());
      Command command;
      command.mutable_manage()->set_hero(one.hero.id.value);
      command.mutable_manage()->mutable_learn()->set_talent(talents[whim.pick(count(talents))]->id);
      return command;
    }
    return std::nullopt;
  }

  // Better gear goes on, or to a comrade for whom it is better.
  Errand outfit() const {
    for (const Companion& one : company_.heroes) {
      for (const Ware* ware : one.hero.bag) {
        const Hero* wearer = best_wearer(one.hero, *ware);
        if (!wearer) continue;
        Command command;
        if (wearer == &one.hero) {
          command.mutable_manage()->set_hero(wearer->id.value);
          command.mutable_manage()->mutable_equip()->set_ware(ware->id);
          command.mutable_manage()->mutable_equip()->set_slot(shelf_of(*ware));
          return command;
        }
        Gift& gift = *command.mutable_town()->mutable_gift();
        gift.set_hero(one.hero.id.value);
        gift.set_to_company(id_.value);
        gift.set_to_hero(wearer->id.value);
        gift.set_ware(ware->id);
        if (!check_gift(known_, id_, gift)) return command;
      }
    }
    return std::nullopt;
  }

  // The quest is a race, and a levy is slow.
  Errand travel_light() const {
    if (!realm_.coop() || realm_.station || company_.levy.empty()) return std::nullopt;
    Command command;
    for (int man = 0; man < count(company_.levy); ++man)
      command.mutable_dismiss()->add_soldiers(man);
    return command;
  }

  Errand explore() const {
    for (const Stand stand : stands_around(realm_, company_)) {
      if (draws(stand) && !check_visit(realm_, company_, stand.fixture)) return go_up_to(stand);
    }
    return std::nullopt;
  }

  Errand go_out() const {
    for (const Stand stand : stands_around(realm_, company_)) {
      if (company_.indoors && realm_.fixture(stand).kind == wire::Fixture::DOOR)
        return go_up_to(stand);
    }
    return std::nullopt;
  }

  Errand shop() const {
    int best = 0;
    Errand errand;
    for (const Stand stand : stands_around(realm_, company_)) {
      if (!can_trade_at(stand)) continue;
      for (const wire::Deal& deal : deals_at(realm_, company_, stand)) {
        const int wish = deal.closed().empty() ? wish_for(deal) : 0;
        if (wish <= best) continue;
        best = wish;
        errand = go_up_to(stand);
        if (company_.visiting == stand.fixture)
          *errand->mutable_town()->mutable_trade() = deal.trade();
      }
    }
    return errand;
  }

  // Once in a campaign.
  Errand gamble() const {
    if (company_.wager) return std::nullopt;
    Challenge challenge;
    add_ids(best_hand(company_.deck), *challenge.mutable_cards());
    challenge.set_for_keeps(true);
    for (const Stand stand : stands_around(realm_, company_)) {
      if (realm_.fixture(stand).kind != wire::Fixture::TAVERN || !can_trade_at(stand)) continue;
      Company seated = company_;
      seated.visiting = stand.fixture;
      if (check_challenge(realm_, seated, challenge)) continue;
      Command command = go_up_to(stand);
      if (company_.visiting == stand.fixture)
        *command.mutable_town()->mutable_challenge() = challenge;
      return command;
    }
    return std::nullopt;
  }

 private:
  static Command go_up_to(Stand stand) {
    Command command;
    command.mutable_town()->set_visit(stand.fixture);
    return command;
  }

  bool draws(Stand stand) const {
    const Fixture& fixture = realm_.fixture(stand);
    if (fixture.inside) {
      Company within = company_;
      within.indoors = fixture.inside;
      within.tile = fixture.inside->map->gate.value();
      return std::ranges::any_of(stands_around(realm_, within), [&](Stand one) {
        return draws(one) && !check_visit(realm_, within, one.fixture);
      });
    }
    const bool fresh = std::ranges::all_of(
        company_.heroes, [](const Companion& one) { return !one.dead && one.wounds == 0; });
    const bool unopened = fixture.kind == wire::Fixture::CHEST && !realm_.stall(stand).spent;
    return unopened || (fixture.foe && fresh && is_worth_fighting(realm_, id_, *fixture.foe)) ||
           news_from(realm_, company_, fixture);
  }

  bool can_trade_at(Stand stand) const {
    const Fixture& fixture = realm_.fixture(stand);
    const bool trades =
        fixture.kind >= wire::Fixture::SHOP && fixture.kind <= wire::Fixture::TAVERN;
    return trades && !check_visit(realm_, company_, stand.fixture);
  }

  // Null if nobody would gain by it. Whoever carries it has first call.
  const Hero* best_wearer(const Hero& bearer, const Ware& ware) const {
    const auto gains = [&](const Hero& hero) {
      return compare_with_worn(content_, hero, ware).value_or(Comparison{}).gain > 0;
    };
    if (gains(bearer)) return &bearer;
    for (const Companion& one : company_.heroes) {
      if (gains(one.hero)) return &one.hero;
    }
    return nullptr;
  }

  static bool heals(const Ware* ware) {
    return ware->as<Power>() && ware->as<Power>()->effect<does::Heal>();
  }

  int wish_for(const wire::Deal& deal) const {
    const Trade& trade = deal.trade();
    const Ware* ware = find(content_.wares, trade.id());
    const int gold = price_of(realm_, company_, trade).copper / worth(1, Coin::gold).copper;
    switch (trade.kind()) {
      case Trade::SELL: return shelf_of(*ware) != wire::IN_BAG ? 1000 : 0;
      case Trade::RAISE: return 900;
      case Trade::HEAL: return 800;
      case Trade::CURE: return 10;
      case Trade::ENLIST:
        return (realm_.goal == wire::CampaignOptions::CONQUEST || realm_.station) &&
                       count(company_.levy) < content_.phalanx.fielded
                   ? (realm_.coop() ? 2 : 20)
                   : 0;
      case Trade::TRAIN: return 1;
      case Trade::HIRE: return count(company_.heroes) < realm_.rules().heroes[0] ? 50 : 0;
      case Trade::BUY:
        if (heals(ware))
          return std::ranges::none_of(company_.hero(trade.hero())->hero.bag, heals)
                     ? 300 / (gold + 1)
                     : 0;
        return deal.gain() >= 4 ? 1 + 100 * deal.gain() / (gold + 20) : 0;
      default: return 0;
    }
  }

  const State& known_;
  const Realm& realm_;
  const Content& content_;
  ForceId id_;
  const Company& company_;
};

}  // namespace

std::optional<Command> choose_errand(const State& known, ForceId id, bool leads,
                                     const Tactics& tactics, Dice& whim) {
  const Company& company = *known.realm.company(id);
  if (company.wager && !company.wager->game.over()) {
    Command command;
    *command.mutable_town()->mutable_card() =
        choose(company.wager->game, company.seat, tactics, whim).cards();
    return command;
  }
  const Steward steward(known, id);
  Errand errand = steward.outfit();
  if (!errand) errand = steward.study(whim);
  if (!errand && leads) errand = steward.travel_light();
  if (errand || known.realm.below(company.spot)) return errand;
  if (leads) errand = steward.explore();
  if (!errand) errand = steward.go_out();
  if (!errand) errand = steward.shop();
  if (!errand && leads) errand = steward.gamble();
  return errand;
}

}  // namespace othismos::campaign
