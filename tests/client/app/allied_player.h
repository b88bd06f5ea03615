// A player in a skirmish beside an ally, against the AI's monsters.
#pragma once

#include "shared/answers.h"
#include "tests/client/front/front_steps.h"
#include "tests/client/lobby/in_the_lobby.h"
#include "tests/player/player.h"
#include "tests/support/catch.h"

namespace othismos {

struct AlliedPlayer {
  // The ally has seat 0. The player's first run only makes the account.
  explicit AlliedPlayer(Launch usual = {}, int turn_seconds = 0) : launch(std::move(usual)) {
    launch.server = server.address;
    player.emplace(loop, launch);
    launch.home = player->home();
    shadow.emplace(loop, player->credentials());
    auto plan = coop_table_for(2);
    plan.mutable_create_match()->mutable_terms()->set_turn_seconds(turn_seconds);
    ally.ask(plan);
    shadow->ask(join_frame(ally.match()));
    shadow->ask(ready_frame(ally.match(), true));
    ally.catch_up();
    player.emplace(loop, launch);
    await_connection(*player);
    player->click("lead");
    player->await_screen("battle");
  }

  // A player who is present can be stood in for only after sitting still.
  void hand_the_seat_over() {
    ally.play(answers_to(ally.feed().prompt.value())[0][0]);
    run_until(loop, [&] { return ally.feed().table.seats(1).can_hand_over(); });
    REQUIRE_FALSE(ally.ask(hand_over_frame(ally.match(), 1)).refusal);
    player->await("take-seat-back");
  }

  // A second match, which waits for the player to deploy. The first is then shown again.
  void start_another_match() {
    const std::string first = player->await("title").text;
    player->press(Action::show_menu);
    player->click("battle");
    player->click("quick-phalanx");
    player->await_screen("phalanx");
    player->press(Action::next_match);
    player->await_screen("battle");
    CHECK(player->await("title").text == first);
  }

  ScratchFolder data;
  ServerProcess server{{"--data", data.path(), "--idle-ally", "2"}};
  EventLoop loop;
  Launch launch;
  Guest ally{loop, {.address = server.address, .name = std::string(24, 'M')}};
  std::optional<Player> player;
  std::optional<Guest> shadow;  // A second link to the player's account.
};

}  // namespace othismos
