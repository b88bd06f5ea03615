#include "server/rules/dungeon/finds.h"

namespace othismos::campaign {

const Event* find_on(const Realm& realm, const Delve& delve) {
  std::vector<const Event*> finds = realm.world->events;
  std::erase_if(finds, [&](const Event* event) {
    return event->dungeon != delve.dungeon || event->floor != delve.floor;
  });
  if (finds.empty()) return nullptr;
  return finds[realm.deal(Deal::find, delve.place * most_floors + delve.floor).pick(count(finds))];
}

const Event* find_awaiting(const Realm& realm, const Company& company) {
  const Delve* delve = realm.below(company.spot);
  const Event* event = delve && delve->has_done(Thing::FIND) ? find_on(realm, *delve) : nullptr;
  const int* again = event ? find(realm.story(company.side).told, event->id) : nullptr;
  return !again || *again <= realm.day ? event : nullptr;
}

}  // namespace othismos::campaign
