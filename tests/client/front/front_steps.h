// What the tests and the tour of the front screens both do.
#pragma once

#include "tests/player/player.h"

namespace othismos {

inline void await_connection(Player& player) {
  player.await_that("the connection", [&] { return player.await("who").lit; });
}

inline void open_servers(Player& player) {
  await_connection(player);
  player.click("who");
  player.await_screen("servers");
}

inline void fill_in(Player& player, const std::string& name, const std::string& words) {
  player.click(name);
  player.press(Chord{.key = Key::A, .control = true});
  player.type(words);
}

inline void claim_name(EventLoop& loop, Guest& owner, const std::string& password) {
  owner.link.send(password_frame(password, ""));
  run_until(loop, [&] { return std::ranges::any_of(owner.heard, &wire::ServerFrame::has_notice); });
}

inline void await_in_widget(Player& player, const std::string& name, const std::string& part) {
  player.await_that(part + " in " + name,
                    [&] { return player.await(name).text.find(part) != std::string::npos; });
}

}  // namespace othismos
