#include "server/rules/heroes/party.h"

#include "server/rules/heroes/figures.h"
#include "server/rules/heroes/gear.h"

namespace othismos {
namespace {

using Order = wire::PartyCommand;

struct Outfitter {
  const Content& content;
  PartyKind kind;
  Party& party;
  Dice& dice;
};

// 4d6, the lowest dropped.
int roll_score(Dice& dice) {
  const std::array faces{dice.die(6), dice.die(6), dice.die(6), dice.die(6)};
  return faces[0] + faces[1] + faces[2] + faces[3] - std::ranges::min(faces);
}

Draft roll_draft(Dice& dice) {
  Draft draft;
  for (int& score : draft.scores) score = roll_score(dice);
  std::ranges::sort(draft.scores, std::greater{});
  if (draft.scores.front() == highest_score) draft.percentile = dice.die(100);
  return draft;
}

Verdict deal(const Outfitter& shop) {
  if (auto refusal = check_vacancy(shop.party)) return refusal;
  if (shop.party.draft) return {};
  const bool versus = shop.kind == wire::VERSUS_PARTY;
  shop.party.draft = versus ? Draft{shop.content.rules.versus_scores} : roll_draft(shop.dice);
  return {};
}

void enlist(const Outfitter& shop, Hero hero) {
  hero.id = {++shop.party.last_id.value};
  shop.party.heroes.push_back(at_level(shop.content, hero, shop.content.rules.starting_level));
  if (shop.kind == wire::VERSUS_PARTY) shop.party.heroes.back().talents = hero.talents;
}

Money starting_money(const Outfitter& shop, const Class& trade) {
  if (shop.kind == wire::VERSUS_PARTY) return shop.content.rules.versus_purse;
  return worth(10 * shop.dice.roll(trade.gold), Coin::gold);
}

Verdict restyle(Hero& hero, const wire::Looks& order) {
  const Looks looks = from_wire(order);
  if (!std::ranges::all_of(looks.names, is_wardrobe_name)) {
    return refuse(Refusal::BAD_TEXT,
                  "A name in the wardrobe is up to {} small letters, digits and hyphens.",
                  Looks::longest_name);
  }
  hero.looks = looks.chosen() ? looks : Looks();
  return {};
}

const Class* class_ordered(const Content& content, const Order::Create& order) {
  if (!order.class_id().empty()) return find(content.classes, order.class_id());
  return has(hero_classes, order.hero_class()) ? &content.base_class(order.hero_class()) : nullptr;
}

Verdict create(const Outfitter& shop, const Order::Create& order) {
  const auto& draft = shop.party.draft;
  if (auto refusal = check_vacancy(shop.party)) return refusal;
  if (!draft) return refuse(Refusal::WRONG_TIME, "Roll the scores first.");
  const Class* trade = class_ordered(shop.content, order);
  if (!trade) return refuse(Refusal::NOT_FOUND, "No such class.");
  if (!std::ranges::is_permutation(order.scores(), draft->scores)) {
    return refuse(Refusal::NOT_ALLOWED, "Use each of the dealt scores once.");
  }
  Hero hero{.name = order.name(), .art = trade->art};
  hero.take_up(*trade);
  if (auto refusal = restyle(hero, order.looks())) return refusal;
  std::ranges::copy(order.scores(), hero.scores.begin());
  if (hero.score(Ability::strength) == highest_score) hero.percentile = draft->percentile;
  const Money money = starting_money(shop, *trade);
  hero.purse[Coin::gold] = money.copper / worth(1, Coin::gold).copper;
  hero.purse.receive(money - hero.purse.total());
  enlist(shop, hero);
  shop.party.draft.reset();
  return {};
}

Verdict recruit(const Outfitter& shop, const Order::Recruit& order) {
  if (auto refusal = check_vacancy(shop.party)) return refusal;
  const ReadyMade* ready = find(shop.content.heroes, order.ready_made());
  if (!ready) return refuse(Refusal::NOT_FOUND, "There is no such ready-made hero.");
  Hero hero = ready->hero;
  hero.purse = purse_of(shop.content.rules.versus_purse - worth_of_gear(hero));
  enlist(shop, hero);
  return {};
}

Verdict buy(const Outfitter& shop, Hero& hero, const Order::Buy& order) {
  const Ware* ware = find(shop.content.wares, order.ware());
  if (!ware) return refuse(Refusal::NOT_FOUND, "There is no such ware.");
  if (auto refusal = check_purchase(shop.content, shop.kind, hero, *ware)) return refusal;
  hero.purse.pay(price_for(shop.content, shop.kind, hero, *ware).value());
  hero.bag.push_back(ware);
  for (const GearSlot slot : slots_for(shop.content, hero, *ware)) {
    if (hero.worn(slot)) continue;
    equip(hero, *ware, slot);
    break;
  }
  return {};
}

Verdict sell(const Outfitter& shop, Hero& hero, const Order::Sell& order) {
  const Ware* ware = in_bag(hero, order.ware());
  const auto worn = std::ranges::find_if(
      hero.gear, [&](const Ware* gear) { return gear && gear->id == order.ware(); });
  if (!ware && worn == hero.gear.end()) return check_carried(hero, order.ware());
  const auto price = price_for(shop.content, shop.kind, hero, ware ? *ware : **worn);
  if (!price) return refuse(Refusal::NOT_ALLOWED, "The outfitter doesn't deal in that.");
  if (ware) {
    hero.part_with(*ware);
  } else {
    *worn = nullptr;
  }
  hero.purse.receive(*price);
  return {};
}

Verdict put_on(const Outfitter& shop, Hero& hero, const Order::Equip& order) {
  if (auto refusal = check_carried(hero, order.ware())) return refusal;
  const Ware& ware = *in_bag(hero, order.ware());
  if (auto refusal = check_equip(shop.content, hero, ware, order.slot())) return refusal;
  equip(hero, ware, order.slot());
  return {};
}

Verdict stow(const Outfitter& shop, Hero& hero, const Order::Stow& order) {
  if (!has(worn_slots, order.slot()) || !hero.worn(order.slot())) {
    return refuse(Refusal::NONE_LEFT, "{} has nothing there.", hero.name);
  }
  if (auto refusal = check_room(shop.content, hero)) return refusal;
  hero.bag.push_back(std::exchange(hero.worn(order.slot()), nullptr));
  return {};
}

Verdict change_hero(const Outfitter& shop, const Order& order) {
  auto& heroes = shop.party.heroes;
  const auto hero = std::ranges::find(heroes, HeroId{order.hero()}, &Hero::id);
  if (hero == heroes.end()) return refuse(Refusal::NOT_FOUND, "That hero is not in the party.");
  switch (order.change_case()) {
    case Order::kBuy: return buy(shop, *hero, order.buy());
    case Order::kSell: return sell(shop, *hero, order.sell());
    case Order::kEquip: return put_on(shop, *hero, order.equip());
    case Order::kStow: return stow(shop, *hero, order.stow());
    case Order::kRestyle: return restyle(*hero, order.restyle());
    case Order::kLearn: return learn(shop.content, shop.kind, *hero, order.learn().talent());
    case Order::kLead: std::rotate(heroes.begin(), hero, hero + 1); return {};
    case Order::kDismiss: heroes.erase(hero); return {};
    default: return {};
  }
}

}  // namespace

std::optional<Money> price_for(const Content& content, PartyKind kind, const Hero& hero,
                               const Ware& ware) {
  if (!ware.price || kind == wire::VERSUS_PARTY) return ware.price;
  const int reaction = content.abilities.charisma_reaction[hero.score(Ability::charisma)];
  const int percent = std::max(0, 100 - reaction * content.rules.discount_per_reaction);
  return ware.price->percent(percent);
}

Verdict check_vacancy(const Party& party) {
  if (count(party.heroes) < largest_party) return {};
  return refuse(Refusal::FULL, "A party has at most {} heroes.", largest_party);
}

Verdict check_purchase(const Content& content, PartyKind kind, const Hero& hero, const Ware& ware) {
  const auto price = price_for(content, kind, hero, ware);
  if (!price) return refuse(Refusal::NOT_ALLOWED, "That is not for sale.");
  if (auto refusal = check_class(content, hero, ware)) return refusal;
  if (auto refusal =
          kind == wire::VERSUS_PARTY ? check_versus_item(content, hero, ware) : Verdict())
    return refusal;
  if (*price > hero.purse.total()) {
    return refuse(Refusal::TOO_POOR, "{} is {} short.", hero.name,
                  describe(*price - hero.purse.total()));
  }
  return check_room(content, hero);
}

Verdict change_party(const Content& content, Party& party, const Order& command, Dice& dice) {
  const Outfitter shop{content, command.party(), party, dice};
  switch (command.change_case()) {
    case Order::CHANGE_NOT_SET: return {};
    case Order::kRoll: return deal(shop);
    case Order::kCreate: return create(shop, command.create());
    case Order::kRecruit: return recruit(shop, command.recruit());
    default: return change_hero(shop, command);
  }
}

}  // namespace othismos
