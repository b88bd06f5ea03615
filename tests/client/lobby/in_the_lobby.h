// The player in the lobby, a second link to that account, and another player.
#pragma once

#include "tests/player/player.h"

namespace othismos {

inline wire::ClientFrame coop_table_for(int people) {
  wire::MatchOptions options = skirmish_on("open-plain");
  options.mutable_skirmish()->set_monsters(true);
  return plan_match(options, {{std::vector(people, wire::PERSON), {wire::EASY_AI}}}, true);
}

inline wire::ClientFrame speech(const std::string& words, const std::string& match = "") {
  wire::ClientFrame frame;
  frame.mutable_say()->set_text(words);
  frame.mutable_say()->set_match(match);
  return frame;
}

struct InTheLobby {
  explicit InTheLobby(const Launch& launch = {}, const std::string& others_name = "Xerxes")
      : player(loop, at_server(launch)),
        other(loop, {.address = server.address, .name = others_name}) {
    player.press(Action::show_lobby);
    player.await_screen("lobby");
    shadow.emplace(loop, player.credentials());
  }

  Launch at_server(Launch launch) const {
    launch.server = server.address;
    return launch;
  }

  // The other player makes a match with the player in it, and then removes the player.
  void be_removed() {
    other.ask(coop_table_for(2));
    shadow->ask(join_frame(other.match()));
    shadow->ask(ready_frame(other.match(), true));
    player.click("return:" + other.match());
    player.await_screen("battle");
    wire::ClientFrame removal;
    removal.mutable_remove_player()->set_match(other.match());
    removal.mutable_remove_player()->set_seat(1);
    if (other.ask(removal).refusal) throw std::runtime_error("the removal was refused");
  }

  ServerProcess server{{"--memory", "--load-test"}};
  EventLoop loop;
  Player player;
  Guest other;
  std::optional<Guest> shadow;
};

}  // namespace othismos
