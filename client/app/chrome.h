// All that is laid round a module's page: the masthead, the tabs, the footer and the switcher.
// Each part has room of its own, so none can cover another. A page whose stage fills the window
// keeps slots for them instead.
#pragma once

#include "client/app/shortcuts.h"
#include "client/modules/common/club_tabs.h"

namespace othismos {

struct Chrome {
  Shortcuts shortcuts;
  std::optional<Notice> notice;
  bool interlude = false;
  bool muted = false;

  std::function<void(const Destination&)> go;
  Callback open_switcher;
  Callback toggle_sound;
  // These three are empty while they are not on offer.
  Callback back;
  Callback talk;
  Callback take_seat_back;
  std::vector<ClubTab> club;  // Empty with no server.
};

// The whole screen.
Element with_chrome(const View& view, const Page& page, const Chrome& chrome);
// A modal list of every screen and match.
Element screen_switcher(const View& view, const Page& page, const Chrome& chrome, Callback dismiss);

}  // namespace othismos
