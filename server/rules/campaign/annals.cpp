#include "server/rules/campaign/annals.h"

#include "server/rules/campaign/fielding.h"

namespace othismos::campaign {
namespace {

bool cost_little(const Realm& realm, const Engagement& engagement, const skirmish::State& battle) {
  int before = 0;
  for (const ForceId id : engagement.forces[Side::first]) {
    for (const Companion& one : realm.company(id)->heroes)
      before += one.dead ? 0 : figures_of(*realm.content, one.hero).max_health - one.wounds;
  }
  int after = 0;
  for (const skirmish::Unit& unit : battle.units) {
    if (!unit.hero()) continue;
    if (unit.status == wire::Unit::FALLEN) return false;
    after += unit.health;
  }
  return 4 * (before - after) < before;
}

}  // namespace

void enter_in_annals(Realm& realm, const Engagement& engagement) {
  Annals& annals = realm.annals;
  if (!engagement.breed) {
    ++annals.duels;
    return;
  }
  const bool won = winner_of(engagement) == Side::first;
  if (won) ++annals.won;
  annals.first_tries.emplace(engagement.breed->id, won);
  const auto* battle = std::get_if<skirmish::State>(&engagement.battle);
  ++(battle ? annals.skirmishes : annals.phalanxes);
  if (!battle) return;
  if (won && cost_little(realm, engagement, *battle)) ++annals.trivial;
  if (battle->course.result.value().cause == wire::SkirmishResult::FIELD_CLEARED) ++annals.cleared;
  if (!battle->setup.field) return;
  if (plight_in(realm, engagement) == Plight::standing) ++annals.stands;
  if (plight_in(realm, engagement) == Plight::marching) ++annals.caught;
}

}  // namespace othismos::campaign
