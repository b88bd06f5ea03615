#include "server/store/party_codec.h"

#include "server/rules/heroes/gear.h"

namespace othismos {
namespace {

std::string id_worn(const Hero& hero, GearSlot slot) {
  if (hero.worn(slot)) return hero.worn(slot)->id;
  const auto unknown = hero.unknown.worn.find(slot);
  return unknown == hero.unknown.worn.end() ? "" : unknown->second;
}

void decode_wares(const Content& content, const stored::Hero& in, Hero& hero) {
  const auto wear = [&](GearSlot slot, const std::string& id) {
    hero.worn(slot) = find(content.wares, id);
    if (!hero.worn(slot) && !id.empty()) hero.unknown.worn[slot] = id;
  };
  wear(wire::MELEE, in.melee());
  wear(wire::MISSILE, in.missile());
  wear(wire::ARMOUR, in.armour());
  wear(wire::SHIELD, in.shield());
  for (const std::string& id : in.bag()) {
    if (const Ware* ware = find(content.wares, id)) {
      hero.bag.push_back(ware);
    } else {
      hero.unknown.bag.push_back(id);
    }
  }
}

}  // namespace

stored::Hero encode(const Hero& hero) {
  const auto& [id, name, art, hero_class, scores, percentile, experience, purse, gear, bag, unknown,
               lent, looks, class_id, talents] = hero;
  stored::Hero out;
  out.set_id(id.value);
  out.set_name(name);
  out.set_art(art);
  out.set_hero_class(hero_class);
  out.mutable_scores()->Add(scores.begin(), scores.end());
  out.set_percentile(percentile);
  out.set_experience(experience);
  *out.mutable_purse() = to_wire(purse);
  out.set_melee(id_worn(hero, wire::MELEE));
  out.set_missile(id_worn(hero, wire::MISSILE));
  out.set_armour(id_worn(hero, wire::ARMOUR));
  out.set_shield(id_worn(hero, wire::SHIELD));
  add_ids(bag, *out.mutable_bag());
  for (const std::string& ware : unknown.bag) out.add_bag(ware);
  add_ids(lent, *out.mutable_lent());
  if (looks.chosen()) *out.mutable_looks() = to_wire(looks);
  out.set_class_id(class_id);
  out.mutable_talents()->Add(talents.begin(), talents.end());
  return out;
}

stored::Party encode(const Party& party) {
  const auto& [heroes, draft, last_id] = party;
  stored::Party out;
  for (const Hero& hero : heroes) *out.add_heroes() = encode(hero);
  if (draft) {
    const auto& [scores, percentile] = *draft;
    out.mutable_draft()->mutable_scores()->Add(scores.begin(), scores.end());
    out.mutable_draft()->set_percentile(percentile);
  }
  out.set_last_id(last_id.value);
  return out;
}

Hero decode(const Content& content, const stored::Hero& in) {
  Hero hero{.id = {in.id()},
            .name = in.name(),
            .art = in.art(),
            .hero_class = in.hero_class(),
            .percentile = in.percentile(),
            .experience = in.experience(),
            .purse = from_wire(in.purse()),
            .looks = from_wire(in.looks()),
            .class_id = in.class_id(),
            .talents = {in.talents().begin(), in.talents().end()}};
  copy_stored(in.scores(), hero.scores);
  // A replay's heroes come from anyone's file, and these index the content's tables.
  const auto [least, most] = std::ranges::minmax(hero.scores);
  if (!has(hero_classes, hero.hero_class) || least < lowest_score || most > highest_score)
    throw std::runtime_error("a stored hero is damaged");
  decode_wares(content, in, hero);
  hero.lent = stored_ids(content.wares, in.lent());
  return hero;
}

Party decode(const Content& content, const stored::Party& in) {
  Party party{.last_id = {in.last_id()}};
  for (const stored::Hero& hero : in.heroes()) party.heroes.push_back(decode(content, hero));
  for (Hero& hero : party.heroes) stow_misfits(content, hero);
  if (in.has_draft()) {
    party.draft = Draft{.percentile = in.draft().percentile()};
    copy_stored(in.draft().scores(), party.draft->scores);
  }
  return party;
}

}  // namespace othismos
