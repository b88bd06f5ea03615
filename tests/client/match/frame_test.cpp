// The frame round every board: its steadiness, its menu, talk, and Auto.
#include "tests/client/lobby/in_the_lobby.h"
#include "tests/client/match/seated.h"

namespace othismos {
namespace {

struct MatchOfTwo {
  Player& begin(const wire::ClientFrame& plan, const std::string& screen) {
    seated.begin(plan, &other);
    return seated.reopen(screen);
  }

  ServerProcess server{{"--memory", "--idle-ally", "2"}};
  EventLoop loop;
  Seated seated{loop, server.address};
  Guest other{loop, {.address = server.address, .name = "Xerxes"}};
};

TEST_CASE("The stage keeps its box from deployment through a turn's orders") {
  const auto [size, scale] = GENERATE(table<Point, int>(
      {{{1280, 720}, 100}, {{1280, 720}, 140}, {{1280, 720}, 200}, {{3440, 1440}, 100}}));
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Player player(loop,
                {.server = server.address, .quick = "skirmish", .size = size, .text_scale = scale});
  player.await("begin");
  const Box stage = player.await("stage").box;
  CHECK(stage.width >= 600);
  CHECK(stage.height >= 300);
  player.click("begin");
  player.await("end-turn");
  CHECK(player.await("stage").box == stage);
  player.click("end-turn");
  CHECK(player.await("stage").box == stage);
  player.click("auto");
  player.await("clock");
  CHECK(player.await("stage").box == stage);
}

TEST_CASE("The maker opens a game of one and closes it again") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Player player(loop, {.server = server.address, .quick = "skirmish"});
  Guest other(loop, {.address = server.address, .name = "Xerxes"});
  const auto listed = [&] { return other.catch_up().frames.back().listing().tables(); };
  player.await_screen("battle");
  CHECK(listed().empty());
  player.press(Action::menu);
  player.click("access");
  player.await_text("Open to everyone");
  run_until(loop, [&] {
    loop.run_for(Milliseconds(200));
    return listed().size() == 1;
  });
  other.ask(watch_frame(listed()[0].match()));
  player.click("access");
  run_until(loop, [&] { return other.feed().table.terms().invite_only(); });
}

TEST_CASE_METHOD(MatchOfTwo, "A player hands an absent ally's seat to the AI and removes them") {
  Player& player = begin(coop_table_for(2), "battle");
  const auto ally = [&] { return seated.shadow().feed().table.seats(1); };
  other.link.leave(other.match());
  player.press(Action::menu);
  player.click("hand-over:1");
  run_until(loop, [&] { return ally().stood_in_for(); });
  player.click("remove:1");
  player.click("decline");
  seated.shadow().catch_up();
  CHECK_FALSE(ally().conceded());
  player.click("remove:1");
  player.click("agree");
  run_until(loop, [&] { return ally().conceded(); });
}

TEST_CASE("A player stops Auto against the AI with the battle still to be won") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  // Only a window's animations take real time.
  Player player(loop, {.server = server.address,
                       .settings = R"({"pace": 50})",
                       .quick = "skirmish",
                       .window = true});
  player.await("auto");
  Guest shadow(loop, player.credentials());
  shadow.return_to_match();
  player.press(Action::autoplay);
  run_until(loop, [&] { return shadow.feed().view.sequence() >= 8; });
  player.press(Action::autoplay);
  run_until(loop, [&] { return !own_seat(shadow.feed().table).autoplay(); });
  run_until(loop, [&] { return shadow.feed().awaited == std::vector{0} || shadow.feed().over; });
  shadow.return_to_match();
  CHECK(shadow.feed().prompt);
}

TEST_CASE_METHOD(MatchOfTwo, "No tip lies over the chronicle while Auto plays") {
  Player& player = begin(plan_duel("skirmish"), "battle");
  const std::string tip = player.await("auto").tip;
  player.point("auto");
  player.await_text(tip);
  player.click("auto");
  player.await_text("The AI is playing for you");
  player.pass(2);
  CHECK_FALSE(player.reads(tip));
}

TEST_CASE_METHOD(MatchOfTwo, "A pause takes both players and either ends it") {
  Player& player = begin(plan_duel("phalanx"), "phalanx");
  wire::ClientFrame pause;
  pause.mutable_set_pause()->set_match(other.match());
  pause.mutable_set_pause()->set_wanted(true);
  other.ask(pause);
  player.await_text("Xerxes asks for a pause");
  player.pad(Action::menu);
  player.pad_press("ask-pause");
  player.await("paused");
  player.pad(Action::menu);
  player.pad_press("ask-pause");
  player.await_gone("paused");
}

TEST_CASE_METHOD(MatchOfTwo, "Talk goes both ways and is kept in the chronicle") {
  Player& player = begin(plan_duel("skirmish"), "battle");
  player.press(Action::talk);
  player.await("say");
  player.type("Molon labe");
  player.press(Action::confirm);
  run_until(loop, [&] { return other.heard.back().said().text() == "Molon labe"; });
  player.await_gone("say");
  wire::ClientFrame reply;
  reply.mutable_say()->set_match(other.match());
  reply.mutable_say()->set_text("I shall");
  other.ask(reply);
  player.await_text("Xerxes: I shall");
  CHECK(chronicle_of(player) == "Leonidas: Molon labe\nXerxes: I shall");
}

TEST_CASE_METHOD(MatchOfTwo, "A gamepad reaches the chronicle and every entry of the menu") {
  Player& player = begin(coop_table_for(2), "battle");
  player.pad_press("chronicle");
  CHECK(player.look().modal == "annals");
  player.pad(Action::back);
  other.link.leave(other.match());
  player.pad(Action::menu);
  player.await("hand-over:1");
  for (const char* entry :
       {"menu-chronicle", "menu-talk", "stay", "ask-pause", "copy-invite", "share-view",
        "reference", "settings", "leave", "access", "hand-over:1", "remove:1", "concede"})
    player.pad_to(entry);
  player.pad(Action::confirm);
  player.pad_press("agree");
  run_until(loop, [&] { return own_seat(seated.shadow().feed().table).conceded(); });
}

TEST_CASE_METHOD(MatchOfTwo, "An idle player is told that the other is waiting") {
  Player& player = begin(coop_table_for(2), "battle");
  play_as_bot(loop, other, 0);
  std::mt19937 chance(1);
  other.play(choose_answer(other.feed().view, other.feed().prompt.value(), chance));
  player.pass(31);
  player.await_text("Xerxes is waiting for you");
}

TEST_CASE_METHOD(MatchOfTwo, "A ping is heard only on the board that it was made on") {
  Player& player = begin(coop_table_for(2), "battle");
  const auto clacks_after = [&](const std::string& which) {
    wire::ClientFrame frame;
    frame.mutable_mark()->set_match(other.match());
    frame.mutable_mark()->set_board("battle");
    frame.mutable_mark()->set_which(which);
    other.ask(frame);
    frame.mutable_say()->set_match(other.match());
    frame.mutable_say()->set_text("Sent [" + which + "]");
    other.ask(frame);
    player.await_text(frame.say().text());
    return std::ranges::count(player.noises(), "clack");
  };
  CHECK(clacks_after("/2") == 0);
  CHECK(clacks_after("") == 1);
}

}  // namespace
}  // namespace othismos
