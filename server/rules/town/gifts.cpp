#include "server/rules/town/gifts.h"

#include "server/rules/heroes/gear.h"
#include "server/rules/town/means.h"
#include "server/rules/town/town.h"

namespace othismos::campaign {

Verdict check_gift(const State& state, ForceId id, const Gift& gift) {
  const Realm& realm = state.realm;
  const Company& giver = *realm.company(id);
  const ForceId to{gift.to_company()};
  if (!has(realm.together_with(id), to))
    return refuse(Refusal::OUT_OF_REACH, "No such ally is here.");
  if (check_at_leisure(state, to))
    return refuse(Refusal::WRONG_TIME, "{} is busy.", realm.name(to));
  const Companion* from = giver.hero(gift.hero());
  const Companion* taker = realm.company(to)->hero(gift.to_hero());
  if (!taker || (gift.has_ware() && !from))
    return refuse(Refusal::NOT_FOUND, "There is no such hero.");
  if (gift.has_ware() ? from == taker : id == to)
    return refuse(Refusal::BAD_TARGET, "That is theirs already.");

  if (gift.has_ware()) {
    if (auto refusal = check_carried(from->hero, gift.ware())) return refusal;
    if (auto refusal = check_owned(from->hero, *in_bag(from->hero, gift.ware()))) return refusal;
    return check_room(*realm.content, taker->hero);
  }
  if (gift.has_card()) {
    if (const Card* card = find(giver.deck, gift.card())) return check_owned(giver, *card);
    return refuse(Refusal::NONE_LEFT, "That card is not in your deck.");
  }
  const Purse coins = from_wire(gift.coins());
  // Bounded, so that their worth can be added up.
  constexpr int most_coins = 100'000;
  if (coins == Purse{} || std::ranges::min(coins.coins) < 0 ||
      std::ranges::max(coins.coins) > most_coins)
    return refuse(Refusal::MALFORMED, "A gift is of 1 to {} coins of each kind.", most_coins);
  return check_wealth(giver, coins.total());
}

void give(const Play& play, ForceId id, const Gift& gift) {
  Realm& realm = play.realm();
  Company& giver = *realm.company(id);
  Company& ally = *realm.company({gift.to_company()});
  Hero& taker = ally.hero(gift.to_hero())->hero;
  std::string what;
  if (gift.has_ware()) {
    const Ware& ware = realm.content->wares.at(gift.ware());
    giver.hero(gift.hero())->hero.part_with(ware);
    taker.bag.push_back(&ware);
    what = ware.name;
  } else if (gift.has_card()) {
    const Card& card = realm.content->cards.at(gift.card());
    remove_one(giver.deck, &card);
    ally.deck.push_back(&card);
    what = "the card " + card.name;
  } else {
    const Money sum = from_wire(gift.coins()).total();
    pay(giver, sum);
    taker.purse.receive(sum);
    what = describe(sum);
  }
  play.tell_of(id, Cue::NEWS, "gives " + what + " to " + taker.name);
}

}  // namespace othismos::campaign
