// A phalanx between the player and a guest, who does only what the test says.
#pragma once

#include <fmt/core.h>

#include "client/link/phalanx_view.h"
#include "tests/player/player.h"

namespace othismos {

inline bool is_open_to(Player& player, const std::string& name) {
  return std::ranges::any_of(player.look().widgets, [&](const Report::Widget& widget) {
    return widget.name == name && widget.open;
  });
}

inline bool heard_phalanx_cue(const Guest& guest,
                              const std::function<bool(const wire::PhalanxCue&)>& wanted) {
  return std::ranges::any_of(guest.heard, [&](const wire::ServerFrame& frame) {
    return std::ranges::any_of(frame.update().cues(),
                               [&](const wire::Cue& cue) { return wanted(cue.phalanx()); });
  });
}

struct PhalanxDuel {
  // The player has side 0, and is left at the deployment.
  explicit PhalanxDuel(const std::string& ground, const Launch& launch = {},
                       const std::string& rivals_name = "Xerxes")
      : player(loop, at_server(launch)),
        rival(loop, {.address = server.address, .name = rivals_name}) {
    player.press(Action::show_lobby);
    player.await_screen("lobby");
    shadow.emplace(loop, player.credentials());
    wire::MatchOptions options;
    options.mutable_phalanx()->set_ground(ground);
    shadow->ask(plan_match(options, {{{wire::PERSON}, {wire::PERSON}}}, true));
    rival.ask(join_frame(shadow->match()));
    rival.ask(ready_frame(shadow->match(), true));
    player.click("return:" + shadow->match());
    player.await("advance");
  }

  Launch at_server(Launch launch) const {
    launch.server = server.address;
    return launch;
  }

  bool trails() { return player.reads("skips ahead"); }
  PhalanxView battle() {
    shadow->catch_up();
    return PhalanxView(shadow->feed().view);
  }
  // The spot of one who stands there.
  std::string man_in(int side, int file, int rank) {
    return fmt::format("man:{}", battle().walls.at(side).order().files(file).men(rank));
  }
  std::string front_man(int side, int file) { return man_in(side, file, 0); }

  // Once the player's order is in, the rival strikes or has one man hold.
  void pass_the_turn_back(bool strikes = false) {
    player.point("sun");
    player.await_text("Waiting for");
    rival.catch_up();
    const auto acts = rival.feed().prompt.value().phalanx().action().acts();
    const auto act = std::ranges::find_if(acts, [&](const wire::ActOption& option) {
      return strikes ? option.has_strike() : option.act().deed() == wire::Act::HOLD;
    });
    wire::Command command;
    *command.mutable_phalanx()->mutable_act() = (act == acts.end() ? acts[0] : *act).act();
    rival.play(command);
    player.await_that("the turn", [&] { return is_open_to(player, "hold-all") && !trails(); });
    shadow->catch_up();
  }

  // Answers its prompt, if it has one: with the suggested order, or else a hold or a blow.
  static void answer(Guest& guest, bool strikes = false) {
    guest.catch_up();
    if (!guest.feed().prompt) return;
    const wire::PhalanxPrompt prompt = guest.feed().prompt->phalanx();
    const auto& acts = prompt.action().acts();
    const auto blow = std::ranges::find_if(acts, &wire::ActOption::has_strike);
    wire::Command command;
    if (prompt.has_array()) {
      *command.mutable_phalanx()->mutable_array() = prompt.array().choices(0).suggested();
    } else if (strikes && blow != acts.end()) {
      *command.mutable_phalanx()->mutable_act() = blow->act();
    } else {
      command.mutable_phalanx()->mutable_hold_all();
    }
    guest.play(command);
  }

  // Both sides hold, but that the rival strikes for as long as none of the player's men is hurt.
  void play_until(wire::Clash::Phase phase) {
    for (int turn = 0; turn < 200; ++turn) {
      for (Guest* guest : {&*shadow, &rival}) {
        const PhalanxView now = battle();
        if (now.clash.phase() == phase) return;
        const bool unhurt = std::ranges::none_of(now.men, [&](const auto& man) {
          return now.character(man.first).side() == 0 && man.second.health() < now.pitch.health();
        });
        answer(*guest, guest == &rival && unhurt);
      }
    }
    throw std::runtime_error("the phalanx did not come to that phase");
  }

  ServerProcess server{{"--memory", "--load-test"}};
  EventLoop loop;
  Player player;
  Guest rival;
  std::optional<Guest> shadow;  // A second link to the player's account.
};

}  // namespace othismos
