#include "server/rules/campaign/prospects.h"

#include <fmt/format.h>

#include <cmath>

#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/fielding.h"
#include "server/rules/campaign/pursuit.h"

namespace othismos::campaign {
namespace {

constexpr int nearby_days = 3;
constexpr int fair_from = 70;
constexpr int even_from = 40;
constexpr double steepness = 5.5;

// One fighter's part in its side's strength: the root of the harm that it does in its life. The
// constants are fitted to `heroes-benchmark stands`.
double might_of(const Figures& figures, int health,
                const std::vector<const Condition*>& conditions) {
  int to_hit = figures.melee.to_hit - figures.to_hit;
  int armour_class = figures.armour_class - figures.dexterity_bonus - figures.shield_bonus;
  int damage = figures.melee.damage;
  double pace = figures.agility;
  for (const Condition* condition : conditions) {
    if (!condition) continue;
    to_hit += condition->to_hit;
    damage += condition->weapon_damage;
    armour_class -= condition->armour;
    pace *= condition->agility_percent / 100.0;
  }
  const Throw dice = figures.melee.weapon->damage;
  const double blow = (dice.least() + dice.most()) / 2.0 + damage;
  const double harm =
      std::clamp(27 + to_hit, 2, 19) / 20.0 * std::max(1.0, blow) * figures.blows / 2;
  const double spells = figures.spells.empty() ? 0 : figures.level / 2.0;
  const double might =
      std::sqrt((harm + spells + 1) * pace * health / std::max(4, armour_class + 12));
  return std::ranges::any_of(figures.talents, &Talent::warns) && figures.size > Size::medium
             ? 1.3 * might
             : might;
}

// As so many more of the band. The later they come, the less they tell.
double weight_of_waves(const skirmish::Script* script) {
  if (!script) return 0;
  double weight = 0;
  for (const auto& beat : script->beats) {
    if (beat.on == skirmish::Script::Beat::On::turn) weight += beat.wave * 4.0 / (6 + beat.turn);
  }
  return weight;
}

double share_of(const Band& band, const auto& counts) {
  return static_cast<double>(std::ranges::count_if(band, counts)) / count(band);
}

double walkers_in(const Band& band) {
  return share_of(band, [](auto* one) { return one->gait == Gait::walk; });
}

// What the ground and the task are worth, as so many times the company's strength. Holding out asks
// less than a victory does, and least against those who must walk up to the stakes to strike.
double edge_in(Plight plight, const skirmish::Script* script, const Band& band) {
  if (plight != Plight::standing) return 1.85;
  if (!script || script->objective != wire::OUTLAST) return 2.0;
  const double shooters =
      share_of(band, [](auto* one) { return one->missile || !one->spells.empty(); });
  return 3.5 * std::pow(1.55, walkers_in(band)) * std::pow(0.46, shooters);
}

wire::Prospect::Outlook outlook_at(int odds) {
  if (odds >= fair_from) return wire::Prospect::FAIR;
  return odds >= even_from ? wire::Prospect::EVEN : wire::Prospect::GRIM;
}

Spot spot_from(const World& world, const wire::Spot& spot) {
  for (const int route : world.places[spot.from()].routes) {
    if (spot.length() > 0 && world.routes[route].beyond(spot.from()) == spot.to())
      return {0, route, spot.along()};
  }
  return {spot.from()};
}

}  // namespace

Chase::Chase(const Realm& realm, ForceId company, const wire::Force& seen)
    : realm_(&realm), companies_(realm.together_with(company)), force_(seen.id()) {
  const Content& content = *realm.content;
  pursuer_.spot = spot_from(*realm.world, seen.spot());
  pursuer_.breed = &content.breeds.at(seen.kind());
  pursuer_.wakes = realm.day;
  pursuer_.halts = seen.halts();
  for (const std::string& id : seen.grudges())
    pursuer_.grudges.push_back(&content.conditions.at(id));
  for (const std::string& id : seen.haunts()) pursuer_.haunts.push_back(&content.sites.at(id));
  for (const std::string& id : seen.band()) band_.push_back(&content.creatures.at(id));
  band_ = band_against(realm, band_, companies_);
}

std::optional<int> Chase::day_at(int place) const {
  const World& world = *realm_->world;
  const Breed& breed = *pursuer_.breed;
  const int lair = world.posts.at(force_ - most_companies).patrol.front();
  if (breed.leash > 0 && leagues_for(world, breed, lair, place) > breed.leash) return std::nullopt;
  if (pursuer_.spot == Spot{place}) return realm_->day;
  return day_of_arrival(*realm_, pursuer_, place);
}

int Chase::odds(const Spot& spot, Plight plight) const {
  const Site& site = realm_->site(spot);
  const Content& content = *realm_->content;
  // A stand comes after a day's rest, which at a temple heals all and raises the dead.
  const bool standing = plight == Plight::standing;
  const int rest_percent = !standing ? 0 : site.temple ? 100 : realm_->rules().rest_percent;
  double ours = 0;
  for (const ForceId id : companies_) {
    for (const Companion& one : realm_->company(id)->heroes) {
      if (one.dead && !(standing && site.temple)) continue;
      const Figures figures = figures_of(content, one.hero);
      const int wounds = std::max(0, one.wounds - percent_of(figures.max_health, rest_percent));
      const double skill = 0.72 + 0.04 * figures.level;  // Its talents.
      ours += skill * might_of(figures, std::max(1, figures.max_health - wounds),
                               {mood_at(*realm_, site, one.hero)});
    }
  }
  // A town has a map of its own, and no ground is narrow to those who fly.
  if (standing && !realm_->town(spot))
    ours *= std::pow(site.stand_percent / 100.0, walkers_in(band_));
  double theirs = 0;
  for (std::vector<const Condition*> conditions = pursuer_.grudges;
       const Creature* creature : band_) {
    conditions.push_back(mood_at(*realm_, site, pursuer_, *creature));
    conditions.push_back(temper_of(*realm_, *pursuer_.breed));
    conditions.push_back(boldness_against(*realm_, companies_));
    theirs +=
        might_of(figures_of(content, *creature), creature->health, std::exchange(conditions, {}));
  }
  const skirmish::Script* script = script_for(*realm_, *pursuer_.breed, plight);
  theirs *= 1 + weight_of_waves(script) / count(band_);
  const double ratio = edge_in(plight, script, band_) * ours / theirs;
  const double odds = std::pow(ratio, steepness);
  return static_cast<int>(100 * odds / (1 + odds));
}

std::vector<std::string> Chase::reasons(const Site& site) const {
  std::vector<std::string> reasons;
  if (weight_of_waves(script_for(*realm_, *pursuer_.breed, Plight::standing)) > 0)
    reasons.emplace_back("More will join them");
  for (const Condition* mood : {realm_->rules().at_home, realm_->rules().ill_at_ease}) {
    std::vector<std::string> names;
    for (const ForceId id : companies_) {
      for (const Companion& one : realm_->company(id)->heroes) {
        if (!one.dead && mood_at(*realm_, site, one.hero) == mood) names.push_back(one.hero.name);
      }
    }
    for (const Creature* creature : distinct(band_)) {
      if (mood_at(*realm_, site, pursuer_, *creature) == mood) names.push_back(creature->name);
    }
    if (mood && !names.empty())
      reasons.push_back(fmt::format("{}: {}", mood->name, fmt::join(names, ", ")));
  }
  return reasons;
}

std::vector<int> Chase::refuges(const Ways& journeys) const {
  // A journey of one day ends today.
  const auto is_first_at = [&](int place) {
    return day_at(place).value_or(never) >= realm_->day + journeys.cost[place];
  };
  const Company& own = *realm_->company(companies_.front());
  const auto is_clear = [&](int place) {
    return Spot{place} == own.spot ||
           std::ranges::none_of(realm_->knowledge[own.side].sightings, [&](const auto& entry) {
             const wire::Force& seen = entry.second;
             return seen.in_sight() && realm_->faction({entry.first}) != own.side &&
                    spot_from(*realm_->world, seen.spot()) == Spot{place};
           });
  };
  std::vector<int> places;
  for (int place = 0; place < count(journeys.cost); ++place) {
    if (journeys.cost[place] <= nearby_days && day_at(place) &&
        std::ranges::all_of(journeys.path_to(place),
                            [&](int one) { return is_first_at(one) && is_clear(one); }))
      places.push_back(place);
  }
  return places;
}

std::vector<Chase> chases_of(const Realm& realm, ForceId company) {
  const Company& own = *realm.company(company);
  std::vector<Chase> chases;
  for (const auto& [id, seen] : realm.knowledge[own.side].sightings) {
    if (!seen.in_sight() || !seen.has_hunts() ||
        !has(realm.together_with(company), ForceId{seen.hunts()}))
      continue;
    const Chase chase(realm, company, seen);
    if (chase.day_at(own.bound_for)) chases.push_back(chase);
  }
  std::ranges::stable_sort(chases, {}, [&](const Chase& one) { return one.day_at(own.bound_for); });
  return chases;
}

void offer_pursuits(const Realm& realm, ForceId company, const Ways& journeys,
                    wire::CampaignPrompt& prompt) {
  const Company& own = *realm.company(company);
  for (const Chase& chase : chases_of(realm, company)) {
    wire::Pursuit& pursuit = *prompt.add_pursuits();
    pursuit.set_force(chase.force());
    pursuit.set_day(chase.day_at(own.bound_for).value());
    pursuit.set_on_the_march(outlook_at(chase.odds(own.spot, Plight::marching)));
    int best_odds = -1;
    for (const int place : chase.refuges(journeys)) {
      const int odds = chase.odds({place}, Plight::standing);
      if (odds > best_odds) pursuit.set_best_stand(place);
      best_odds = std::max(best_odds, odds);
      wire::Prospect& prospect = *pursuit.add_stands();
      prospect.set_place(place);
      prospect.set_day(chase.day_at(place).value());
      prospect.set_outlook(outlook_at(odds));
      for (const std::string& reason : chase.reasons(*realm.place(place).site))
        prospect.add_reasons(reason);
    }
  }
}

}  // namespace othismos::campaign
