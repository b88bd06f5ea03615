// A player on a server, with a second link to the same account that sets matches up and looks on.
#pragma once

#include "client/bots/policy.h"
#include "client/link/seats.h"
#include "tests/player/player.h"
#include "tests/support/catch.h"

namespace othismos {

class Seated {
 public:
  Seated(EventLoop& loop, const Address& server, Launch launch = {})
      : loop_(loop), launch_(std::move(launch)) {
    launch_.server = server;
    player_.emplace(loop_, launch_);
    launch_.home = player_->home();
    player_->await("lead");
    shadow_.emplace(loop_, player_->credentials());
  }

  Player& player() { return player_.value(); }
  Guest& shadow() { return shadow_.value(); }

  // The first person's seat is the player's, and the next the other's.
  void begin(const wire::ClientFrame& plan, Guest* other = nullptr) {
    shadow().ask(plan);
    if (!other) return;
    other->ask(join_frame(shadow().match()));
    other->ask(ready_frame(shadow().match(), true));
    shadow().catch_up();
  }

  // Starts the client afresh, and takes up the match by the menu's Continue.
  Player& reopen(const std::string& screen) {
    player_.reset();
    player_.emplace(loop_, launch_);
    player_->await_text("CONTINUE");
    player_->click("lead");
    player_->await_screen(screen);
    return *player_;
  }

 private:
  EventLoop& loop_;
  Launch launch_;
  std::optional<Player> player_;
  std::optional<Guest> shadow_;
};

inline wire::ClientFrame plan_duel(const std::string& mode) {
  return plan_match(options_for(mode), {{{wire::PERSON}, {wire::PERSON}}}, true);
}

// As a bot would, for that many commands or to the end. It returns with the turn the guest's.
inline void play_as_bot(EventLoop& loop, Guest& guest, int commands) {
  std::mt19937 chance(1);
  for (;; --commands) {
    run_until(loop, [&] { return guest.feed().prompt || guest.feed().over; });
    if (commands == 0 || guest.feed().over) return;
    guest.play(choose_answer(guest.feed().view, guest.feed().prompt.value(), chance));
  }
}

// The last page of the chronicle, as it is when opened to be read.
inline std::string chronicle_of(Player& player) {
  player.click("chronicle");
  std::string lines = player.find("annals-lines:0").text;
  player.click("close");
  return lines;
}

inline std::filesystem::path released_replay(const std::string& mode) {
  return source_folder / "tests/released/format-1" / (mode + ".othismos-replay");
}

}  // namespace othismos
