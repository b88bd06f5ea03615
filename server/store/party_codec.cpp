#include "server/store/party_codec.h"

namespace othismos {

stored::Hero encode(const Hero& hero) {
  const auto& [id, name, art, hero_class, scores, percentile, experience, purse, gear, bag] = hero;
  const auto& [melee, missile, armour, shield] = gear;
  stored::Hero out;
  out.set_id(id.value);
  out.set_name(name);
  out.set_art(art);
  out.set_hero_class(hero_class);
  out.mutable_scores()->Add(scores.begin(), scores.end());
  out.set_percentile(percentile);
  out.set_experience(experience);
  *out.mutable_purse() = to_wire(purse);
  if (melee) out.set_melee(melee->id);
  if (missile) out.set_missile(missile->id);
  if (armour) out.set_armour(armour->id);
  if (shield) out.set_shield(shield->id);
  add_ids(bag, *out.mutable_bag());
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
  const auto ware = [&](const std::string& id) { return stored_or_none(content.wares, id); };
  Hero hero{.id = {in.id()},
            .name = in.name(),
            .art = in.art(),
            .hero_class = in.hero_class(),
            .percentile = in.percentile(),
            .experience = in.experience(),
            .purse = from_wire(in.purse()),
            .gear = {ware(in.melee()), ware(in.missile()), ware(in.armour()), ware(in.shield())}};
  copy_stored(in.scores(), hero.scores);
  // A replay's heroes come from anyone's file, and these index the content's tables.
  const auto [least, most] = std::ranges::minmax(hero.scores);
  if (!has(hero_classes, hero.hero_class) || least < lowest_score || most > highest_score)
    throw std::runtime_error("a stored hero is damaged");
  hero.bag = stored_ids(content.wares, in.bag());
  return hero;
}

Party decode(const Content& content, const stored::Party& in) {
  Party party{.last_id = {in.last_id()}};
  for (const stored::Hero& hero : in.heroes()) party.heroes.push_back(decode(content, hero));
  if (in.has_draft()) {
    party.draft = Draft{.percentile = in.draft().percentile()};
    copy_stored(in.draft().scores(), party.draft->scores);
  }
  return party;
}

}  // namespace othismos
