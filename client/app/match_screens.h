// One match, with its own set of screens: so each is found as it was left, in every match.
#pragma once

#include "client/app/screen_traits.h"
#include "client/modules/common/module.h"
#include "client/state/joined_match.h"

namespace othismos {

class MatchScreens {
 public:
  MatchScreens(const Services& services, const std::string& match);

  JoinedMatch& joined() { return joined_; }
  const JoinedMatch& joined() const { return joined_; }
  Module& module(Screen screen) const { return *modules_.at(screen); }
  void hear(const wire::ServerFrame& frame);

  // Whether the screen has anything to show.
  bool can_show(Screen screen) const;
  // Whether its tab leads here. A game in a tavern that is over is not sought out.
  bool offers(Screen screen) const;
  // Where it was left, or else where it starts.
  Screen last() const;
  // The screen itself, or the one that stands behind it. The match must have begun.
  Screen turn_to(Screen screen);
  // The screen that something new asks for: the match's start, a battle, an event or a game.
  std::optional<Screen> claim(Screen shown, float seconds);
  // If it is one, lets it go on once the screen has caught up.
  void run_replay(Screen shown);
  // Likewise for Auto. `shown` is a screen of this match, or none.
  void pace_autoplay(std::optional<Screen> shown, float seconds);
  // Leaves a replay, or a match whose end has been seen on that screen.
  void put_away_if_done(Screen shown);

  // Whether it is playing what happened while the player was away.
  bool recapping() const { return recapping_; }
  // That screen of its own has been brought up to date.
  void note_shown(Screen shown);

  // Where the player is awaited, if anywhere.
  std::optional<Screen> summons() const;
  // Whether the player is wanted somewhere other than `shown`, a screen of this match or none.
  bool calls_away_from(std::optional<Screen> shown) const;

 private:
  // The draft, the way in, or the field of the right kind.
  Screen stage_of_battle(Screen asked) const;
  std::optional<Screen> claim_in_campaign(Screen shown, float seconds);
  const wire::Wager* wager() const;

  JoinedMatch joined_;
  std::map<Screen, std::unique_ptr<Module>> modules_;
  std::optional<Screen> last_;
  Screen abroad_ = Screen::world;  // The map or the town, whichever was shown last.
  std::string announced_battle_;
  int announced_wager_ = 0;
  float meeting_seconds_ = 0;
  bool was_below_ = false;
  bool recapping_ = false;
};

}  // namespace othismos
