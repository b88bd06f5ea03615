#include "tests/player/tour.h"

namespace othismos {
namespace {

void tour_the_reference(Tour& tour, Player& player) {
  player.press(Action::reference);
  player.await("entry:0");
  tour.stop(player, "reference");
  for (int shelf = 1; shelf < 13; ++shelf) {
    player.press(Action::next);
    if (shelf == 1 || shelf == 3 || shelf == 5 || shelf == 8 || shelf == 12)
      tour.stop(player, "reference-shelf-" + std::to_string(shelf));
  }
  player.click("search");
  player.type(std::string(24, 'W'));
  player.await_text("Nothing of that name.");
  tour.stop(player, "reference-nothing-found");
  player.click("back");
}

TOUR("library") {
  const ScratchFolder data;
  const ServerProcess server({"--data", data.path(), "--load-test"});
  EventLoop loop;
  Player player(loop, tour.launch({.server = server.address}));
  player.click("replays");
  player.await_text("None yet on this server.");
  tour.stop(player, "replays-none");
  player.click("back");

  Guest shadow(loop, player.credentials());
  wire::ClientFrame lesson = lesson_frame("skirmish");
  shadow.ask(lesson);
  shadow.play(concession());
  player.click("lessons");
  player.await_text("Again");
  tour.stop(player, "lessons");
  tour_the_reference(tour, player);

  player.press(Action::show_menu);
  player.click("replays");
  player.click("finished:0");
  player.await_screen("battle");
  player.press(Action::show_menu);
  player.click("replays");
  player.await("finished:0");
  tour.stop(player, "replays");
  if (player.sees("replays:1")) player.click("replays:1");
  player.await("saved:0");
  tour.stop(player, "replays-saved");
}

}  // namespace
}  // namespace othismos
