#include "tests/client/app/allied_player.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

TOUR("app") {
  AlliedPlayer allied(tour.launch(), 300);
  Player& player = *allied.player;
  allied.start_another_match();
  allied.hand_the_seat_over();
  player.await("summons");
  player.await("clock");
  player.press(Action::mute);
  tour.stop(player, "app-all-at-once");

  player.pad(Action::screens);
  tour.stop(player, "app-switcher");
  player.pad_press("switch:menu");
  tour.stop(player, "app-summons-on-the-menu");

  player.press(Action::reference);
  player.press(Action::talk);
  player.await("say");
  tour.stop(player, "app-talk");
  player.press(Action::back);
  wire::ClientFrame frame;
  frame.mutable_say()->set_text(std::string(280, 'W'));
  allied.ally.link.send(frame);
  player.await_text(frame.say().text());
  tour.stop(player, "app-long-notice");

  allied.server.stop(SIGKILL);
  player.await_text("The link is down.");
  tour.stop(player, "app-link-down");
}

}  // namespace
}  // namespace othismos
