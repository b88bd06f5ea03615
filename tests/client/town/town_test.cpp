#include "tests/client/town/traveller.h"

namespace othismos {
namespace {

// SPBTCE#H   The company starts at the gate, on cell 8.
// G.....#F
struct InTheHamlet : SmallWorld {
  InTheHamlet() : SmallWorld(eventful_hamlet()) { traveller.enter_town(); }

  bool stands_on(int cell) {
    return player.find("company:0").box == player.find(fmt::format("cell:{}", cell)).box;
  }
  void await_cell(int cell) {
    player.await_that("the company to arrive", [&] { return stands_on(cell); });
  }

  Traveller traveller{loop, address};
  Player& player = traveller.player;
  Guest& shadow = traveller.shadow;
};

TEST_CASE_METHOD(SmallWorld,
                 "The window buys in a town and the purchase is made once however it is resent") {
  Player player(loop, {.server = address, .quick = "coop", .window = true});
  player.await_screen("world");
  Guest shadow(loop, player.credentials());
  shadow.return_to_match();
  const auto world = [&] { return WorldView(shadow.feed().view); };
  const std::string rich = world().camps.at(0).worth();
  player.press(Action::show_town);
  player.await_screen("town");
  // The shop is north of the gate, and its first ware is a charm.
  player.press(Action::up);
  run_until(loop, [&] { return !world().counters.empty(); });
  wire::Command again;
  *again.mutable_campaign()->mutable_town()->mutable_trade() =
      world().counters.at(0).deals(0).trade();
  player.click("buy:owl-charm");
  run_until(loop, [&] { return world().camps.at(0).worth() != rich; });

  const MatchView bought = shadow.feed().view;
  server.value().stop(SIGKILL);
  start();
  run_until(loop, [&] { return shadow.link.counts().reconnects > 0 && !shadow.feed().resend; });
  again.set_id(shadow.feed().last_command);
  again.set_sequence(bought.sequence() - 1);
  CHECK_FALSE(shadow.refusal_of(again));
  CHECK(shadow.feed().view == bought);
}

TEST_CASE_METHOD(InTheHamlet, "A ware is bought and sold back with receipts in whole words") {
  player.click(traveller.spot("S"));
  player.double_click("buy:owl-charm");
  CHECK_THAT(player.find("receipt").text, StartsWith("Paid"));
  player.press(Action::sell);
  player.click("sell:owl-charm");
  player.await_text("Got ");
  CHECK_FALSE(player.sees("sell:owl-charm"));
  CHECK_THAT(player.find("receipt").text, Contains("gold"));
  CHECK_FALSE(player.reads(" gp"));
  player.press(Action::buy);
  CHECK(player.sees("buy:ambrosia"));
  traveller.leave_counter();
  CHECK(player.look().modal.empty());
}

TEST_CASE_METHOD(InTheHamlet, "A town is walked and shopped in by gamepad alone") {
  player.pad(Action::right);
  await_cell(9);
  player.pad(Action::down);
  await_cell(17);
  player.pad(Action::next);
  CHECK_THAT(player.find("town-card").text, Contains("Shop"));
  player.pad(Action::confirm);
  player.await("leave-counter");
  player.pad(Action::next);
  const wire::HeroView second = traveller.camp().heroes(1).hero();
  CHECK(player.find(fmt::format("customer:{}", second.id())).lit);
  player.pad_press("buy:owl-charm");
  traveller.until([&] {
    return traveller.camp().heroes(1).hero().belongings_size() > second.belongings_size();
  });
  player.await("receipt");
  player.pad_press("selling");
  player.pad_press("sell:owl-charm");
  player.await_text("Got ");
  player.pad(Action::back);
  player.await_gone("leave-counter");
  player.pad(Action::leave_town);
  player.await_screen("world");
}

TEST_CASE_METHOD(InTheHamlet, "The priest heals and the barracks enlists and trains") {
  traveller.muster();
  const wire::Camp before = traveller.camp();
  traveller.visit("P");
  const std::string heal = fmt::format("heal:{}", before.heroes(1).hero().id());
  player.click(heal);
  player.await_gone(heal);
  traveller.until(
      [&] { return traveller.camp().heroes(1).health() == before.heroes(1).health() + 3; });
  traveller.leave_counter();
  traveller.visit("B");
  player.click("enlist");
  player.await_text("(1 of 7)");
  player.press(Action::previous);
  CHECK(player.reads("(7 of 7)"));
  traveller.until([&] { return traveller.camp().levy_size() == 7; });
  // The men are drawn by lot, and some come with a piper.
  int man = 6;
  for (; !player.find("attach:piper").open && man > 0; --man) player.press(Action::previous);
  const int ancillaries = traveller.camp().levy(man).ancillaries_size();
  player.click("attach:piper");
  traveller.until([&] { return traveller.camp().levy(man).ancillaries_size() == ancillaries + 1; });
}

TEST_CASE_METHOD(InTheHamlet, "A tavern's game begins with a full hand") {
  traveller.visit("T");
  const auto deck = player.all("deck:");
  const auto held = std::ranges::find(deck, true, &Report::Widget::lit);
  const auto spare = std::ranges::find(deck, false, &Report::Widget::lit);
  player.click(held->name);
  CHECK(player.find("play-for-coins").tip == "Choose a full hand.");
  player.click(spare->name);
  player.click("play-for-coins");
  player.await_screen("cards");
}

TEST_CASE_METHOD(InTheHamlet, "A chest is searched and a foe is fought only after a question") {
  player.click(traveller.spot("C"));
  player.await_that("the find", [&] {
    return player.find("forecast").text.find("7\u00A0gold") != std::string::npos;
  });
  player.double_click(traveller.spot("F"));
  player.click("decline");
  shadow.catch_up();
  CHECK(own_battle(shadow.feed()) == 0);
  player.click(traveller.spot("F"));
  player.click("agree");
  player.await_screen("battle");
}

TEST_CASE_METHOD(InTheHamlet, "A ping is heard only in the town that it was made in") {
  Guest ally(loop, {.address = address, .name = "Ally"});
  ally.ask(join_frame(shadow.match()));
  player.await("company:1");
  player.point("cell:20");
  player.press(Action::point_out);
  const auto marked = [&] {
    return std::ranges::find(ally.heard, true, &wire::ServerFrame::has_mark);
  };
  traveller.until([&] { return marked() != ally.heard.end(); });
  wire::ClientFrame here;
  *here.mutable_mark() = marked()->mark();
  const int place = traveller.world().stays.at(0).place();
  CHECK(here.mark().board() + here.mark().which() == fmt::format("town:{}", place));
  // The middle of the fifth tile of 8, and of the third of 5, on a span of 896 by 576.
  CHECK(std::pair(here.mark().x(), here.mark().y()) == std::pair(504, 288));

  const auto clacks = [&] { return std::ranges::count(player.noises(), "clack"); };
  const auto say = [&](const std::string& words) {
    wire::ClientFrame frame;
    frame.mutable_say()->set_match(shadow.match());
    frame.mutable_say()->set_text(words);
    ally.ask(frame);
    player.await_text(words);
  };
  say("Seen");
  const auto before = clacks();
  wire::ClientFrame elsewhere = here;
  elsewhere.mutable_mark()->set_which(fmt::format(":{}", place + 1));
  CHECK_FALSE(ally.ask(elsewhere).refusal);
  say("Over there");
  CHECK(clacks() == before);
  ally.ask(here);
  say("Right here");
  CHECK(clacks() == before + 1);
}

TEST_CASE_METHOD(SmallWorld, "A company slides through a town only while motion is not reduced") {
  const bool still = GENERATE(true, false);
  Player player(loop, {.server = address,
                       .settings = fmt::format(R"({{"pace": 50, "reduced_motion": {}}})", still),
                       .quick = "coop"});
  player.await_screen("world");
  player.press(Action::show_town);
  const Box gate = player.find("company:0").box;
  player.click("cell:39");
  player.await_that("the company to set out", [&] { return player.find("company:0").box != gate; });
  CHECK((player.find("company:0").box == player.find("cell:39").box) == still);
}

}  // namespace
}  // namespace othismos
