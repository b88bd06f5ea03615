// A server that keeps its matches, the player, and others who have no window.
#pragma once

#include <list>

#include "client/bots/policy.h"
#include "client/link/club_frames.h"
#include "tests/client/lobby/in_the_lobby.h"
#include "tests/client/match/seated.h"

namespace othismos {

inline const std::string& account_of(const Guest& guest) {
  return guest.heard.at(0).welcome().account();
}

struct AtTheClub {
  explicit AtTheClub(Launch launch = {}, const std::string& others_name = "Xerxes",
                     Words flags = {})
      : server((flags.insert(flags.end(), {"--data", data.path(), "--load-test",
                                           "--broadcast-delay", "1", "--ai-pace-ms", "0"}),
                flags)),
        player(loop, (launch.server = server.address, launch)),
        other(loop, {.address = server.address, .name = others_name}) {
    player.press(Action::show_lobby);
    player.await_screen("lobby");
    own_account = account_of(Guest(loop, player.credentials()));
  }

  Guest& guest(const std::string& name) {
    return guests.emplace_back(loop, Link::Settings{.address = server.address, .name = name});
  }

  void admin(Words words) const {
    words.insert(words.begin(), {program("othismos-server"), "--data", data.path(), "admin"});
    if (Process(words).wait() != 0) throw std::runtime_error("the operator's command failed");
  }

  void appoint_the_player() {
    Guest shadow(loop, player.credentials());
    shadow.link.send(password_frame("know thyself", ""));
    run_until(loop,
              [&] { return shadow.heard.back().notice().kind() == wire::Notice::PASSWORD_SET; });
    admin({"appoint", own_account});
  }

  // By the list of screens, which every size of text has.
  void go_to(const std::string& tab, const std::string& screen) {
    player.click("footer:screens");
    player.click("switch:" + tab);
    player.await_screen(screen);
  }

  // Neither may be in another match.
  static void begin_between(Guest& first, Guest& second, const std::string& mode,
                            const wire::Terms& terms) {
    wire::ClientFrame plan = plan_duel(mode);
    *plan.mutable_create_match()->mutable_terms() = terms;
    first.ask(plan);
    second.ask(join_frame(first.match()));
    second.ask(ready_frame(first.match(), true));
    first.catch_up();
  }

  // For that many commands, or to the end.
  void play_between(Guest& first, Guest& second, int commands) {
    for (; commands > 0; --commands) {
      run_until(loop,
                [&] { return first.feed().prompt || second.feed().prompt || first.feed().over; });
      if (first.feed().over) return;
      Guest& mover = first.feed().prompt ? first : second;
      mover.play(answer_with_skill(mover.feed().view, mover.feed().prompt.value(),
                                   &mover == &first ? BotSkill::hard : BotSkill::normal, chance));
    }
  }

  // A whole rated game of cards.
  void rate(Guest& first, Guest& second) {
    begin_between(first, second, "cards", rated_terms(600, 5));
    play_between(first, second, 9);
    const std::string match = first.match();
    for (Guest* one : {&first, &second}) one->link.leave(match);
  }

  ScratchFolder data;
  ServerProcess server;
  EventLoop loop;
  Player player;
  Guest other;
  std::list<Guest> guests;
  std::string own_account;
  std::mt19937 chance{1};
};

// The AI then waits to be told that its last move has been shown.
inline wire::ClientFrame autoplay_frame(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_set_autoplay()->set_match(match);
  frame.mutable_set_autoplay()->set_on(true);
  frame.mutable_set_autoplay()->set_shown(0);
  return frame;
}

}  // namespace othismos
