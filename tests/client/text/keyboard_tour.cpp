#include "tests/player/tour.h"

namespace othismos {
namespace {

TOUR("keyboard") {
  EventLoop loop;
  Player player(loop, tour.launch());
  player.click("reference");
  player.pad_press("search");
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
