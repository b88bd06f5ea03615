#include "tests/client/match/seated.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

TOUR("cards") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Seated seated(loop, server.address, tour.launch());
  Player& player = seated.player();
  Guest other(loop, {.address = server.address, .name = std::string(24, 'M')});
  player.press(Action::show_cards);
  player.click("rules:less");
  tour.stop(player, "parlour");
  other.ask(plan_duel("cards"));
  if (player.sees("pane:1")) player.click("pane:1");
  player.await("sit:" + other.match());
  tour.stop(player, "parlour-tables");

  player.click("sit:" + other.match());
  player.await_screen("cards");
  Guest& shadow = seated.shadow();
  shadow.ask(join_frame(other.match()));
  std::mt19937 chance(1);
  const auto play_until = [&](const std::function<bool()>& done) {
    while (!done()) {
      Guest& mover = shadow.feed().prompt ? shadow : other;
      mover.play(choose_answer(mover.feed().view, mover.feed().prompt.value(), chance));
      run_until(loop,
                [&] { return shadow.feed().view.sequence() == other.feed().view.sequence(); });
    }
  };
  other.catch_up();
  play_until([&] { return shadow.feed().view.sequence() > 4 && shadow.feed().prompt; });
  player.await_that("the player's turn", [&] {
    return player.reads("Choose a card") && player.all("card:").size() == 3;
  });
  const auto& moves = shadow.feed().prompt.value().cards().moves();
  const auto best = std::ranges::max(moves, {}, &wire::CardsPrompt::Move::captures_size).command();
  player.point("cell:" + std::to_string(best.cell()));
  tour.stop(player, "cards");
  play_until([&] { return shadow.feed().over; });
  player.await("verdict");
  tour.stop(player, "cards-result");
}

}  // namespace
}  // namespace othismos
