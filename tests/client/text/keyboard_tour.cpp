#include "tests/client/text/go_to_chat.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

TOUR("keyboard") {
  EventLoop loop;
  Player player(loop, tour.launch());
  go_to_chat(player);
  player.pad_press("say");
  tour.stop(player, "keyboard-latin");
  player.copy(std::string(200, 'W'));
  player.pad_press("key:paste");
  player.pad_press("key:shift");
  for (const std::string page : {"accents", "greek", "symbols"}) {
    player.pad(Action::next);
    tour.stop(player, "keyboard-" + page);
  }
}

}  // namespace
}  // namespace othismos
