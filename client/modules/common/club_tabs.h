// The ways between the lobby and the screens of the people on a server.
#pragma once

#include "client/modules/common/module.h"

namespace othismos {

struct ClubTab {
  Screen screen;
  std::string name;
  std::string label;  // With a count of what waits there.
};
std::vector<ClubTab> club_tabs_for(const Client& client);

// For the middle of the masthead, if it has room. They are named "club:NAME". Like the other tabs
// they take no focus, since the list of screens has them too.
Element club_tabs(const View& view, const Services& services, Screen shown);

void open_profile(Client& client, Navigation& navigation, const std::string& account);
// Watches it, or goes back to it. It takes the screen by itself.
void look_in_on_match(Client& client, Navigation& navigation, const std::string& match);

}  // namespace othismos
