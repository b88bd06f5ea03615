// A player in a campaign, for the tests of the town and the camp.
#pragma once

#include <fmt/core.h>

#include "tests/player/tour.h"
#include "tests/support/catch.h"
#include "tests/support/small_world.h"

namespace othismos {

// Home has the hamlet and a pedlar. Its elder wounds the heroes and gives them six hoplites.
inline std::string eventful_hamlet() {
  return world_text("a-b", "", {{'a', "'city', town = 'hamlet', camp = ['pedlar']"}}) + R"(
[world.test.followers.pedlar]
kind = 'shop'
name = 'Wandering pedlar'
art = 'figures/pedlar'
text = 'Everything I have is on my back. Buy something, and we shall both feel better.'
coins = '60 gp'
stock = ['healing-salve', 'healing-salve', 'moly', 'sling', 'leather']
[event.muster]
world = 'test'
name = 'The muster'
art = 'figures/elder'
text = 'Men are wanted.'
on = 'talk'
who = 'E'
at = ['a']
choices = [{ text = 'Drill for 1 gp.', then = { text = 'It hurts.', wounds = 3, recruits = 6 } }]
)";
}

// The first hero is a new fighter with the player's own name, and the rest are ready-made. A second
// link on the same account shows what the server holds.
class Traveller {
 public:
  Traveller(EventLoop& loop, const Address& server, const Launch& launch = {})
      : loop_(loop),
        launch_(with_account(server, launch)),
        shadow(loop, credentials_),
        player(loop, with_campaign()) {
    player.await_screen("world");
  }

  WorldView world() const { return WorldView(shadow.feed().view); }
  wire::Camp camp() const { return world().camps.at(0); }
  wire::Fixture fixture(const std::string& name) const {
    const wire::Stay stay = world().stays.at(0);
    const auto found = std::ranges::find(stay.fixtures(), name, &wire::Fixture::name);
    REQUIRE(found != stay.fixtures().end());
    return *found;
  }
  std::string spot(const std::string& name) const {
    return fmt::format("fixture:{}", fixture(name).number());
  }

  void enter_town() {
    player.press(Action::show_town);
    player.await_screen("town");
  }
  void enter_camp() {
    player.press(Action::show_party);
    player.await_screen("camp");
  }
  // By keys, which reach one who is off the stage too.
  void go_up_to(const std::string& name) {
    const int people = world().stays.at(0).fixtures_size();
    for (int turn = 0; turn < people && !picked(name); ++turn) player.press(Action::next);
    REQUIRE(picked(name));
    player.press(Action::confirm);
  }
  void visit(const std::string& name) {
    go_up_to(name);
    player.await("leave-counter");
  }
  void leave_counter() {
    player.press(Action::back);
    player.await_gone("leave-counter");
  }
  // In the hamlet. It ends in town.
  void muster() {
    go_up_to("E");
    player.click("choice:0");
    player.click("go-on");
    player.await_screen("town");
    until([&] { return camp().levy_size() == 6; });
  }
  void until(const std::function<bool()>& holds) { run_until(loop_, holds); }

 private:
  bool picked(const std::string& name) {
    return player.sees("advice") && player.find("advice").text.ends_with(": " + name + ".");
  }

  Launch with_account(const Address& server, Launch launch) {
    launch.server = server;
    const Player first(loop_, {.server = server, .name = launch.name});
    credentials_ = first.credentials();
    launch.home = first.home();
    return launch;
  }

  Launch with_campaign() {
    wire::ClientFrame request;
    request.mutable_party()->mutable_roll();
    shadow.ask(request);
    auto& hero = *request.mutable_party()->mutable_create();
    hero.set_name(launch_.name);
    for (const wire::ServerFrame& frame : shadow.heard) {
      if (frame.has_party()) *hero.mutable_scores() = frame.party().draft().scores();
    }
    std::sort(hero.mutable_scores()->rbegin(), hero.mutable_scores()->rend());
    REQUIRE_FALSE(shadow.ask(request).refusal);
    shadow.ask(plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true));
    launch_.watch = shadow.match();
    return launch_;
  }

  EventLoop& loop_;
  Link::Settings credentials_;
  Launch launch_;

 public:
  Guest shadow;
  Player player;
};

}  // namespace othismos
