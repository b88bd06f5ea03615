#pragma once

#include "tests/player/player.h"

namespace othismos {

// From the menu, to the lobby's.
inline void go_to_chat(Player& player) {
  player.await_screen("menu");
  player.click("online");
  player.click("lobby");
  player.await_screen("lobby");
  // With large text, the chat is under a tab.
  if (!player.sees("say")) player.click(player.all("lobby:").back().name);
  player.await("say");
}

}  // namespace othismos
