#include "server/ai/skirmish/building.h"

#include "server/ai/skirmish/worth.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/draft.h"

namespace othismos::skirmish {
namespace {

constexpr int changes_tried = 800;

template <typename T>
const T& one_of(const std::vector<T>& all, Dice& dice) {
  return all[dice.pick(count(all))];
}

// How many of its talents are for shooting.
int marksmanship_of(const Figures& figures) {
  return static_cast<int>(std::ranges::count_if(figures.talents, [](const Talent* talent) {
    const bool shoots =
        talent->power && talent->power->strike && talent->power->strike->arms == Arms::missile;
    return shoots || std::ranges::count(talent->edges, Arms::missile, &Edge::arms) > 0;
  }));
}

// The harm that it does before it falls, to no particular scale. The constants are fitted to what
// each figure adds to a party's share of wins.
std::int64_t prowess_of(const Content& content, const Hero& hero) {
  const Figures figures = figures_of(content, hero);
  int punch =
      100 + percent_of(punch_of(figures, figures.melee), 85 + 15 * figures.melee.weapon->reach);
  if (const auto& missile = figures.missile) {
    const int shot =
        percent_of(punch_of(figures, *missile), std::min(55, 7 * missile->weapon->ammunition));
    punch += shot * (1 + marksmanship_of(figures));
  }
  if (!figures.spells.empty()) punch += 200;
  for (const int slots : figures.slots) punch += slots * (55 + 13 * figures.potency);
  const int armour_class = figures.armour_class - figures.dexterity_bonus - figures.shield_bonus;
  return std::int64_t{punch} * figures.agility * figures.max_health * (figures.movement + 22) /
         std::max(2, armour_class + 22);
}

// By lot, of what wounds a foe or mends a friend. The dearer is the likelier to come first.
void pack(const Content& content, Hero& hero, Dice& dice) {
  std::multimap<std::int64_t, const Ware*, std::greater<>> wishes;
  for (const Ware* item : items_for_sale(content)) {
    const Power& power = *item->as<Power>();
    if (power.hostile() || power.effect<does::Heal>() || power.effect<does::Summon>())
      wishes.emplace(item->price.value().copper * (4 + dice.die(8)), item);
  }
  for (const auto& [wish, item] : wishes) {
    if (load_of(hero) + item->weight <= allowance_of(content, hero)) add_item(content, hero, *item);
  }
}

// Each class is worth less to a party the more it has of it. A line needs fighters and someone to
// mend them, and two mages get in each other's way.
int need_for(HeroClass base, const std::vector<Hero>& party) {
  const int there = static_cast<int>(std::ranges::count(party, base, &Hero::hero_class));
  if (base == wire::FIGHTER) return 5 - 3 * there;
  if (base == wire::CLERIC) return 4 - 3 * there;
  return base == wire::MAGE ? 2 - 4 * there : 2 - 2 * there;
}

void lend_face(const Content& content, const std::vector<Hero>& party, Hero& hero, Dice& dice) {
  std::vector<const Hero*> faces;
  for (const auto& [id, ready] : content.heroes) {
    if (ready.hero.hero_class == hero.hero_class &&
        std::ranges::count(party, ready.name, &Hero::name) == 0)
      faces.push_back(&ready.hero);
  }
  // The other side is likely to be the default party.
  const auto is_usual = [&](const Hero* face) {
    return std::ranges::count(content.rules.default_party, face->name, &ReadyMade::name) > 0;
  };
  if (!std::ranges::all_of(faces, is_usual)) std::erase_if(faces, is_usual);
  if (faces.empty()) return;
  const Hero& face = *one_of(faces, dice);
  hero.name = face.name;
  hero.art = face.art;
  hero.looks = face.looks;
}

}  // namespace

Hero raw_hero(const Content& content, const Class& trade, Dice& dice) {
  Hero hero{.name = trade.name, .art = trade.art, .scores = content.rules.versus_scores};
  hero.take_up(trade);
  for (int level = 1; level <= top_level; ++level) change_talent(content, hero, level, dice);
  return hero;
}

void swap_scores(Hero& hero, Dice& dice) {
  const int one = dice.pick(count(hero.scores));
  std::swap(hero.scores[one], hero.scores[dice.pick(count(hero.scores))]);
}

void change_gear(const Content& content, Hero& hero, Dice& dice) {
  const GearSlot slot = worn_slots[dice.pick(count(worn_slots))];
  Hero changed = hero;
  changed.worn(slot) = nullptr;
  std::vector<const Ware*> wares{nullptr};
  for (const auto& [id, ware] : content.wares) {
    if (ware.price && !ware.as<Power>() && !check_equip(content, changed, ware, slot))
      wares.push_back(&ware);
  }
  changed.worn(slot) = one_of(wares, dice);
  while (!changed.bag.empty() && worth_of_gear(changed) > content.rules.versus_purse)
    changed.bag.pop_back();
  if (worth_of_gear(changed) <= content.rules.versus_purse) hero = std::move(changed);
}

void change_talent(const Content& content, Hero& hero, int level, Dice& dice) {
  const Talents talents = talents_on_offer(content, hero, level);
  if (!talents.empty()) learn(content, wire::VERSUS_PARTY, hero, one_of(talents, dice)->id);
}

bool add_item(const Content& content, Hero& hero, const Ware& item) {
  if (check_room(content, hero) || check_class(content, hero, item) ||
      check_versus_item(content, hero, item) ||
      worth_of_gear(hero) + item.price.value() > content.rules.versus_purse)
    return false;
  hero.bag.push_back(&item);
  return true;
}

std::vector<const Ware*> items_for_sale(const Content& content) {
  std::vector<const Ware*> items;
  for (const auto& [id, ware] : content.wares) {
    if (ware.price && ware.as<Power>()) items.push_back(&ware);
  }
  return items;
}

Hero build_hero(const Content& content, const Class& trade, int level, Dice& dice) {
  Hero best = at_level(content, raw_hero(content, trade, dice), level);
  std::int64_t prowess = prowess_of(content, best);
  for (int change = 0; change < changes_tried; ++change) {
    Hero tried = best;
    if (change % 3 != 0) change_gear(content, tried, dice);
    if (change % 3 != 1) swap_scores(tried, dice);
    if (const auto its = prowess_of(content, tried); its >= prowess) {
      best = std::move(tried);
      prowess = its;
    }
  }
  pack(content, best, dice);
  return best;
}

std::vector<Hero> build_party(const Content& content, int heroes, int level, Dice& dice) {
  std::vector<Hero> party;
  while (count(party) < heroes) {
    const Class* wanted = nullptr;
    for (int most = std::numeric_limits<int>::min(); const auto& [id, trade] : content.classes) {
      const int need = 10 * need_for(trade.base, party) + dice.die(25);
      if (need <= most) continue;
      most = need;
      wanted = &trade;
    }
    Hero hero = build_hero(content, *wanted, level, dice);
    lend_face(content, party, hero, dice);
    party.push_back(std::move(hero));
  }
  return party;
}

std::vector<Hero> muster_party(const Content& content, const ProvenParty& party, int level,
                               Dice& dice) {
  std::vector<Hero> heroes;
  for (const Hero& written : party.heroes) {
    Hero hero = at_level(content, written, level);
    for (const int waiting : choices_waiting(content, hero))
      change_talent(content, hero, waiting, dice);
    lend_face(content, heroes, hero, dice);
    heroes.push_back(std::move(hero));
  }
  return heroes;
}

std::vector<Hero> choose_party(const Content& content, int heroes, int level, Dice& dice) {
  std::vector<const ProvenParty*> parties;
  for (const auto& [id, party] : content.parties) {
    if (count(party.heroes) == heroes) parties.push_back(&party);
  }
  if (parties.empty()) return build_party(content, heroes, level, dice);
  return muster_party(content, *one_of(parties, dice), level, dice);
}

std::string choose_in_draft(const State& state, Dice& whim) {
  const std::vector<std::string> choices = choices_in(state);
  const auto [kind, side] = next_step_in(state);
  if (kind == wire::Draft::STRIKE) return one_of(choices, whim);
  // It bans what the other side would pick.
  std::vector<Hero> party;
  for (const ReadyMade* ready : picks_of(state, kind == wire::Draft::PICK ? side : other(side)))
    party.push_back(ready->hero);
  std::vector<int> wishes;
  for (const std::string& id : choices) {
    const Hero& hero = state.content().heroes.at(id).hero;
    wishes.push_back(10 * need_for(hero.hero_class, party) + whim.die(45));
  }
  return choices[std::ranges::max_element(wishes) - wishes.begin()];
}

}  // namespace othismos::skirmish
