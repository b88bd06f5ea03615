#include "client/app/match_screens.h"

#include "client/link/draft_view.h"
#include "client/modules/battle/screens.h"
#include "client/modules/camp/screens.h"
#include "client/modules/cards/screens.h"
#include "client/modules/draft/screens.h"
#include "client/modules/dungeon/screens.h"
#include "client/modules/phalanx/screens.h"
#include "client/modules/story/screens.h"
#include "client/modules/town/screens.h"
#include "client/modules/world/screens.h"

namespace othismos {
namespace {

bool is_battlefield(Screen screen) { return of_a_battle(screen) && !is_interlude(screen); }

}  // namespace

MatchScreens::MatchScreens(const Services& services, const std::string& match)
    : joined_(services.client, match, [this](const wire::ServerFrame& frame) {
        // A spectator who changes sides has no view for a moment, and is then brought back in.
        if (!joined_.begun() && !joined_.projector()) last_.reset();
        for (const auto& [screen, one] : modules_) one->hear(frame);
      }) {
  modules_[Screen::camp] = make_camp(services, joined_);
  modules_[Screen::world] = make_world(services, joined_);
  modules_[Screen::town] = make_town(services, joined_);
  modules_[Screen::dungeon] = make_dungeon(services, joined_);
  modules_[Screen::journal] = make_journal(services, joined_);
  modules_[Screen::tale] = make_tale(services, joined_);
  modules_[Screen::cards] = make_card_game(services, joined_);
  modules_[Screen::draft] = make_draft(services, joined_);
  modules_[Screen::transition] = make_transition(services, joined_);
  modules_[Screen::battle] = make_battle(services, joined_);
  modules_[Screen::phalanx] = make_phalanx(services, joined_);
}

void MatchScreens::hear(const wire::ServerFrame& frame) {
  if (frame.recap().updates_size() > 1) recapping_ = true;
  joined_.hear(frame);
}

bool MatchScreens::can_show(Screen screen) const {
  if (!joined_.begun()) return false;
  if (of_a_battle(screen)) return joined_.bout() && joined_.bout()->view.sequence() > 0;
  if (!joined_.in_campaign())
    return screen == Screen::cards && joined_.feed()->table.options().has_cards();
  const bool goes_on = !joined_.feed()->over;
  switch (screen) {
    case Screen::camp: return goes_on && joined_.company();
    case Screen::town: return goes_on && (joined_.town_stay() || joined_.delve());
    case Screen::dungeon: return goes_on && joined_.delve();
    case Screen::tale: return !module(Screen::tale).settled();
    case Screen::cards: return goes_on && wager();
    default: return true;
  }
}

bool MatchScreens::offers(Screen screen) const {
  const bool played_out = screen == Screen::cards && wager() && wager()->table().has_result();
  return can_show(screen) && !played_out;
}

Screen MatchScreens::last() const {
  // To pause a match is not to march in again.
  const bool trails = joined_.projector() && joined_.projector()->trails();
  return last_.value_or(trails ? Screen::battle : Screen::transition);
}

Screen MatchScreens::turn_to(Screen screen) {
  // A tale, a game or a battle gives way to wherever it broke in.
  const bool breaks_in = screen == Screen::tale || screen == Screen::cards || of_a_battle(screen);
  if (breaks_in && !can_show(screen)) screen = abroad_;
  for (const Screen behind : {Screen::world, Screen::cards, Screen::battle}) {
    if (!can_show(screen)) screen = behind;
  }
  if (of_a_battle(screen)) announced_battle_ = joined_.bout()->table.match();
  if (of_a_battle(screen)) screen = stage_of_battle(screen);
  if (screen == Screen::town && joined_.delve()) screen = Screen::dungeon;
  if (is_abroad(screen)) abroad_ = screen;
  last_ = screen;
  return screen;
}

Screen MatchScreens::stage_of_battle(Screen asked) const {
  const Feed& bout = *joined_.bout();
  if (is_drafting(bout.view)) return Screen::draft;
  // The last pick is seen before the sides march on.
  if (asked == Screen::draft && !module(asked).settled()) return asked;
  if (asked == Screen::transition || (asked == Screen::draft && !bout.over))
    return Screen::transition;
  return bout.table.options().has_phalanx() ? Screen::phalanx : Screen::battle;
}

std::optional<Screen> MatchScreens::claim(Screen shown, float seconds) {
  if (!joined_.begun()) return std::nullopt;
  if (!last_) return last();
  return joined_.in_campaign() ? claim_in_campaign(shown, seconds) : std::nullopt;
}

std::optional<Screen> MatchScreens::claim_in_campaign(Screen shown, float seconds) {
  const Feed* bout = joined_.bout();
  // A result that was walked away from must not hide the next battle.
  if (bout && bout->over && !of_a_battle(shown)) joined_.leave_battle();
  // Only the map, a town and a dungeon give way; anywhere else the player is busy, and gets the
  // banner.
  if (!is_abroad(shown) || !module(shown).settled()) return std::nullopt;
  if (can_show(Screen::tale)) return Screen::tale;
  const bool below = joined_.company() && can_show(Screen::dungeon);
  if (!std::exchange(was_below_, below) && below && shown != Screen::dungeon)
    return Screen::dungeon;
  if (offers(Screen::cards) &&
      std::exchange(announced_wager_, wager()->number()) != wager()->number())
    return Screen::cards;
  if (!can_show(Screen::battle) || announced_battle_ == joined_.bout()->table.match())
    return std::nullopt;
  // On the map, the forces are first seen to meet.
  meeting_seconds_ += seconds;
  if (shown == Screen::world && meeting_seconds_ < 0.6F) return std::nullopt;
  meeting_seconds_ = 0;
  return Screen::transition;
}

void MatchScreens::run_replay(Screen shown) {
  const Feed* bout = joined_.bout();
  const bool in_battle = is_battlefield(shown);
  const bool held = shown == Screen::transition ||
                    (joined_.in_campaign() && bout &&
                     (in_battle ? bout->over : announced_battle_ != bout->table.match()));
  if (Projector* projector = joined_.projector())
    projector->run(of_a_match(shown) && !held && module(shown).settled());
}

void MatchScreens::pace_autoplay(std::optional<Screen> shown, float seconds) {
  using Viewing = Autoplay::Viewing;
  if (!shown || !of_a_battle(*shown)) return joined_.pace_autoplay(Viewing::elsewhere, seconds);
  const bool caught_up = is_battlefield(*shown) && module(*shown).settled();
  joined_.pace_autoplay(caught_up ? Viewing::caught_up : Viewing::behind, seconds);
}

void MatchScreens::put_away_if_done(Screen shown) {
  if (!joined_.begun()) return;
  if (joined_.projector() || (joined_.feed()->over && module(shown).settled())) joined_.leave();
}

void MatchScreens::note_shown(Screen shown) {
  if (!is_interlude(shown) && module(shown).settled()) recapping_ = false;
}

std::optional<Screen> MatchScreens::summons() const {
  if (!joined_.begun() || !joined_.awaited()) return std::nullopt;
  if (!joined_.in_campaign()) return can_show(Screen::cards) ? Screen::cards : Screen::battle;
  if (own_battle(*joined_.feed()) != 0) return Screen::battle;
  return joined_.world().dilemma_of(joined_.company().value_or(-1)) ? Screen::tale : Screen::world;
}

bool MatchScreens::calls_away_from(std::optional<Screen> shown) const {
  const auto there = summons();
  if (!there || !shown) return there.has_value();
  if (*shown == *there || of_a_battle(*shown) || *shown == Screen::tale) return false;
  // A company may take its time in town, until it keeps another player waiting.
  if (there == Screen::world) {
    const Feed& feed = *joined_.feed();
    const auto playing = [](auto& seat) { return seat.player() == wire::PERSON && seat.present(); };
    return feed.awaited.size() == 1 && std::ranges::count_if(feed.table.seats(), playing) > 1;
  }
  const bool about_to_claim = is_abroad(*shown);
  return !about_to_claim || (there == Screen::battle && can_show(Screen::battle) &&
                             announced_battle_ == joined_.bout()->table.match());
}

const wire::Wager* MatchScreens::wager() const {
  return entry_in(joined_.world().wagers, joined_.company());
}

}  // namespace othismos
