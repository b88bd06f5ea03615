#include "tests/client/town/traveller.h"

namespace othismos {
namespace {

struct InCamp : SmallWorld {
  InCamp() : SmallWorld(eventful_hamlet()) {}

  void open_levy() {
    traveller.enter_town();
    traveller.muster();
    traveller.enter_camp();
    player.click("levy");
  }
  int things_of(int hero) const { return traveller.camp().heroes(hero).hero().belongings_size(); }

  Traveller traveller{loop, address};
  Player& player = traveller.player;
};

TEST_CASE("A hero with a talent to choose is pointed out on the map and learns it in camp") {
  EventLoop loop;
  Player player(loop, Launch{});
  player.await("lead");
  player.press(Action::show_party);
  player.click("new-hero");
  player.click("new-name");
  player.type("Agis");
  player.click("create");
  player.await("talents");
  player.press(Action::show_menu);
  player.click("campaign");
  player.click("new-campaign");
  player.await_that("the map", [&] {
    if (player.screen() == "tale") player.press(Action::choice_1);
    return player.screen() == "world";
  });
  CHECK(player.await("camp").tip == "A hero has a talent to choose.");
  player.click("camp");
  player.click("talents");
  player.click("talent:charge");
  player.click("agree");
  player.await_that("the talent", [&] { return player.find("talent:charge").lit; });
  player.press(Action::back);
  CHECK(player.sees("learnt:charge"));
}

TEST_CASE_METHOD(InCamp, "A double click dismisses one hoplite and not two") {
  open_levy();
  const wire::Camp before = traveller.camp();
  player.double_click("dismiss:0");
  CHECK(player.reads(before.levy(0).name() + " goes home"));
  player.double_click("agree");
  player.await_text("The levy: 5");
  CHECK(player.look().modal.empty());
  traveller.shadow.catch_up();
  CHECK(traveller.camp().levy_size() == 5);
  CHECK(traveller.camp().levy(0).name() == before.levy(1).name());
}

TEST_CASE_METHOD(InCamp, "The whole levy goes home only if the player agrees") {
  open_levy();
  player.click("disband");
  player.click("decline");
  CHECK(player.all("dismiss:").size() == 6);
  player.click("disband");
  player.click("agree");
  player.await_text("No hoplites march with you.");
}

TEST_CASE_METHOD(InCamp, "A ware is bought of the pedlar and given to a comrade by gamepad alone") {
  player.pad_press("camp");
  player.pad_press(fmt::format("follower:{}", traveller.fixture("Wandering pedlar").number()));
  player.pad_press("buy:moly");
  player.await("receipt");
  player.pad(Action::back);
  player.await_gone("leave-counter");
  CHECK(player.screen() == "camp");
  const int last = traveller.camp().heroes_size() - 1;
  const int had = things_of(last);
  player.pad_press("giving");
  player.pad_press(fmt::format("give:ware:{}:moly", traveller.camp().heroes(0).hero().id()));
  traveller.until([&] { return things_of(last) == had + 1; });
  player.pad(Action::back);
  player.await_screen("world");
}

TEST_CASE_METHOD(InCamp, "An ally is given gold and a card") {
  Guest ally(loop, {.address = address, .name = "Ally"});
  ally.ask(join_frame(traveller.shadow.match()));
  traveller.enter_camp();
  player.click("giving");
  const wire::Camp before = WorldView(ally.feed().view).camps.at(1);
  player.click(fmt::format("recipient:1:{}", before.heroes(0).hero().id()));
  player.click("give:card:asp");
  player.await_gone("give:card:asp");
  player.click("give:gold:10");
  traveller.until(
      [&] { return WorldView(ally.feed().view).camps.at(1).worth() != before.worth(); });
  CHECK(WorldView(ally.feed().view).camps.at(1).deck_size() == before.deck_size() + 1);
}

TEST_CASE_METHOD(InCamp, "In camp a hero stows a weapon and is put at the head") {
  traveller.enter_camp();
  const wire::HeroView second = traveller.camp().heroes(1).hero();
  player.press(Action::next);
  CHECK(player.find("hero-name").text == second.sheet().name());
  CHECK(player.all("shelf:").empty());
  const std::string weapon = second.belongings(0).ware();
  player.click("stow:" + weapon);
  player.await("wield:" + weapon);
  CHECK_FALSE(player.find("sell:" + weapon).open);
  player.click("lead");
  traveller.until([&] { return traveller.camp().heroes(0).hero().id() == second.id(); });
}

}  // namespace
}  // namespace othismos
