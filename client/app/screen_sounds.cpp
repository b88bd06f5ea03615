#include "client/app/screen_sounds.h"

#include "client/modules/common/ambience.h"
#include "client/modules/common/words.h"

namespace othismos {
namespace {

// That of the place where the player's company is, or which it last left.
Soundscape surroundings_of(const JoinedMatch& joined) {
  const WorldView& world = joined.world();
  const wire::Force* company = entry_in(world.forces, joined.company());
  if (!company || !joined.lore()) return {.ambience = "field"};
  const wire::Site& site = world.site(world.place(company->spot().from()).site());
  return soundscape_of(joined.lore()->ground(site.map()), *joined.lore());
}

Soundscape campaign_soundscape(const JoinedMatch& joined, Screen screen) {
  const wire::Almanac& almanac = joined.world().almanac;
  if (almanac.has_result() && joined.feed())
    return ending_soundscape(winner_in(almanac.result()), joined.feed()->table);
  const wire::Stay* stay = joined.town_stay();
  if (const Lore* lore = joined.lore(); screen == Screen::town && stay && lore)
    return town_soundscape(lore->ground(joined.world().place(stay->place()).town()), *lore);
  if (screen == Screen::dungeon && joined.delve() && joined.lore()) {
    Soundscape heard = soundscape_of(joined.delve()->ground(), *joined.lore());
    heard.intensity = 0.1F;
    return heard;
  }
  if (screen == Screen::camp) return {"camp", "night", 0.6F};
  Soundscape heard = surroundings_of(joined);
  if (heard.score.empty()) heard.score = "map";
  // It thins out for a tale, and grows as the days run short.
  if (screen == Screen::world)
    heard.intensity = 0.4F + 0.6F * std::clamp(ratio(almanac.day(), almanac.last_day()), 0.F, 1.F);
  return heard;
}

}  // namespace

Soundscape soundscape_on(const Router& router, const Soundscape& before) {
  if (const auto own = router.module().soundscape()) return *own;
  switch (router.shown()) {
    case Screen::overture:
    case Screen::menu: return {"title", "", 1};
    case Screen::servers:
    case Screen::replays:
    case Screen::trial:
    case Screen::lobby:
    case Screen::people:
    case Screen::ladder:
    case Screen::tournaments:
    case Screen::bracket:
    case Screen::docket:
    case Screen::party:
    case Screen::levy:
    case Screen::school: return {"title", "", 0.3F};
    case Screen::parlour:
    case Screen::cards: return {"town", "", 0.2F};
    case Screen::camp:
    case Screen::world:
    case Screen::town:
    case Screen::dungeon:
    case Screen::tale: return campaign_soundscape(router.shown_match()->joined(), router.shown());
    case Screen::draft: return {"skirmish", "", 0.1F};
    case Screen::transition: return {"", before.ambience};
    case Screen::profile:
    case Screen::settings:
    case Screen::reference:
    case Screen::journal:
    case Screen::battle:
    case Screen::phalanx: break;
  }
  return before;
}

}  // namespace othismos
