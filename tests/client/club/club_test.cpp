// Rivals, spectators and moderators, as a player has them.

#include "tests/client/club/at_the_club.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

wire::Circle circle_of(Guest& guest) { return guest.answer_to(circle_frame()).circle(); }

TEST_CASE("A window challenges with a gamepad alone, offers a draw, and is told its rating") {
  AtTheClub club({.window = true});
  Player& player = club.player;
  player.pad(Action::screens);
  player.pad_press("switch:people");
  player.pad_press("person:" + account_of(club.other));
  player.pad_press("challenge");
  player.pad_to("challenge-mode");
  player.pad(Action::left);
  player.pad_press("send-challenge");
  player.await_text("Waiting for an answer");
  const std::string match = circle_of(club.other).challenges(0).match();
  club.other.ask(join_frame(match));
  club.other.ask(ready_frame(match, true));
  player.await_screen("cards");
  CHECK_THAT(player.await("clock").text, Contains("Rival "));
  CHECK_FALSE(player.sees("auto"));

  Guest shadow(club.loop, player.credentials());
  shadow.return_to_match();
  club.play_between(shadow, club.other, 2);
  player.pad(Action::menu);
  player.pad_press("draw");
  run_until(club.loop, [&] { return club.other.feed().table.seats(0).offers_draw(); });
  club.other.ask(draw_offer_frame(match, true));
  player.await_text("The sides agreed to it. Your rating is now 1500 (±0).");
}

TEST_CASE_METHOD(AtTheClub, "A challenge hails the player, who can decline it or accept it") {
  other.ask(challenge_frame(own_account, options_for("cards"), {}));
  player.click("decline:" + other.match());
  CHECK(std::ranges::count(player.noises(), "hail") == 1);
  run_until(loop, [&] { return other.feed().table.abandoned(); });
  other.link.leave(std::string(other.match()));
  other.ask(challenge_frame(own_account, options_for("skirmish"), {}));
  player.click("accept:" + other.match());
  player.await_screen("battle");
  other.ask(autoplay_frame(other.match()));
  player.await_text("Xerxes is on Auto");
}

TEST_CASE("A window pauses a live match, rewinds to before it came, and goes back to now") {
  AtTheClub club({.window = true});
  Player& player = club.player;
  Guest& rival = club.guest("Darius");
  AtTheClub::begin_between(club.other, rival, "cards", rated_terms(600, 5));
  club.play_between(club.other, rival, 4);
  player.click("watch-best");
  player.await("tide");
  CHECK_THAT(player.find("side:0").text, Contains("Xerxes") && Contains("1500?"));
  const std::string four_cards = player.digest("board");
  player.click("rewind");
  player.await_that("the first step", [&] {
    return player.sees("position") && player.find("position").text == "0 / 4";
  });
  CHECK(player.digest("board") != four_cards);
  club.play_between(club.other, rival, 1);
  player.await_text("0 / 5");
  player.pad(Action::step_on);
  player.await_text("1 / 5");
  player.pad_press("to-now");
  player.await("rewind");
  player.press(Action::clean_view);
  player.await_gone("menu");
  CHECK(player.sees("side:1"));
  player.pad(Action::menu);
  player.await("menu");
}

TEST_CASE_METHOD(AtTheClub, "Watch the best goes on to the next match by itself") {
  Guest& rival = guest("Darius");
  Guest& third = guest("Cyrus");
  begin_between(other, rival, "cards", rated_terms(600, 5));
  begin_between(third, guest("Croesus"), "cards", {});
  player.click("watch-best");
  CHECK_THAT(player.find("side:0").text, Contains("Xerxes"));
  other.play(concession());
  player.await_that("the next match",
                    [&] { return player.sees("side:0") && player.reads("Croesus"); });
}

TEST_CASE("A window reports a line, and as a moderator mutes its speaker") {
  AtTheClub club({.window = true});
  Player& player = club.player;
  for (const char* words : {"You fight like a goat", "And so on"}) club.other.ask(speech(words));
  player.await_text("And so on");
  player.click("report");
  player.click("report-line:1");
  player.click("report-details");
  player.type("Again");
  player.click("send-report");
  player.await_text("Your report is with the moderators");

  club.appoint_the_player();
  player.click("club:order");
  player.await_text("Abuse: Again");
  CHECK(player.reads("Xerxes: You fight like a goat"));
  player.click(player.all("act:").at(0).name);
  player.click("send-sanction");
  player.await_text("No report is open");
  CHECK_THAT(club.other.ask(speech("But")).refusal.value().reason(),
             Contains("muted for 60 minutes. The reason: Abuse"));
  player.click("unmute:" + account_of(club.other));
  player.await_text("Nobody is muted");
}

TEST_CASE("What was said before the player came is there, and their name or a whisper hails them") {
  AtTheClub club;
  club.other.ask(speech("Is anyone here?"));
  Player late(club.loop, {.server = club.server.address, .name = "Ion"});
  late.press(Action::show_lobby);
  late.await_text("Is anyone here?");
  club.other.ask(speech("Welcome, ion."));
  late.await_text("Welcome, ion.");
  CHECK(std::ranges::count(late.noises(), "hail") == 1);
  CHECK(std::ranges::count(club.player.noises(), "hail") == 0);

  club.other.ask(whisper_frame(club.own_account, "A word"));
  club.player.await_text("People (1)");
  club.player.click("club:people");
  club.player.click("person:" + account_of(club.other));
  club.player.await_text("Xerxes: A word");
  club.player.type("tell me");
  club.player.press(Action::confirm);
  run_until(club.loop, [&] { return club.other.heard.back().whisper().text() == "tell me"; });
  club.player.await_that("it to be read", [&] { return !club.player.reads("People (1)"); });
}

TEST_CASE_METHOD(AtTheClub, "A stranger's match is opened from the ladder, and tried from a step") {
  rate(other, guest("Darius"));
  player.click("club:ladder");
  player.click("ladder:cards");
  player.click("rung:1");
  player.await("career:cards");
  player.click(player.all("replay:").at(0).name);
  player.await("seek");
  player.press(Action::to_start);
  player.click("step-on");
  player.click("try-from-here");
  player.await_gone("seek");
  player.await_text("Normal AI");
  CHECK(player.screen() == "cards");
}

TEST_CASE_METHOD(AtTheClub, "A player holds a tournament, is called to its match, and wins it") {
  player.click("club:tournaments");
  player.click("tournament-mode:less");
  player.click("found");
  player.click("enter");
  player.await("withdraw");
  wire::ClientFrame listing;
  listing.mutable_list_tournaments();
  const std::string id = other.answer_to(listing).tournaments().tournaments(0).id();
  other.ask(tournament_frame(id, wire::TournamentOrder::ENTER));
  player.click("start");
  player.await("time-to-begin");
  player.click("ready");
  const std::string match = circle_of(other).summonses(0).match();
  other.ask(join_frame(match));
  other.ask(ready_frame(match, true));
  player.await_screen("cards");
  other.catch_up();
  other.play(concession());
  player.await_text("Your rating is now 1579 (+79)");
  player.click("way-on");
  player.await_text("Leonidas has won");
}

TEST_CASE_METHOD(AtTheClub, "A player saves their data, and deletes their account only by typing") {
  player.click("club:you");
  player.click("download-data");
  player.await_text("Your data is saved");
  CHECK_THAT(read_file(*std::filesystem::directory_iterator(player.folder() / "data")),
             Contains(own_account));
  player.click("delete-account");
  CHECK_FALSE(player.find("delete").open);
  player.click("proof");
  player.type("delete");
  player.click("delete");
  player.await_text("Your account is deleted");
  run_until(loop, [&] { return other.ask(profile_frame(own_account)).refusal.has_value(); });
}

TEST_CASE_METHOD(AtTheClub,
                 "A clean view stays clean through a result, the wait and the next match") {
  begin_between(other, guest("Darius"), "skirmish", rated_terms(600, 5));
  player.click("watch-best");
  player.click("clean-view");
  other.play(concession());
  player.await("verdict");
  CHECK_FALSE(player.sees("menu"));
  player.await("interval");
  CHECK_FALSE(player.reads("127.0.0.1"));
  Guest& third = guest("Cyrus");
  begin_between(third, guest("Croesus"), "cards", {});
  player.await("side:0");
  CHECK_FALSE(player.sees("menu"));
}

TEST_CASE_METHOD(AtTheClub,
                 "An offer of a rematch is found in the lobby, and one of a draw on the board") {
  Guest shadow(loop, player.credentials());
  begin_between(other, shadow, "cards", {});
  const std::string first = other.match();
  other.play(concession());
  other.link.leave(first);
  shadow.link.leave(first);
  wire::ClientFrame again;
  again.mutable_rematch()->set_match(first);
  other.ask(again);
  other.ask(ready_frame(other.match(), true));
  player.click("accept:" + other.match());
  player.await_screen("cards");
  shadow.ask(join_frame(other.match()));
  play_between(other, shadow, 2);
  other.ask(draw_offer_frame(other.match(), true));
  player.click("accept-draw");
  player.await_text("The sides agreed to it");
}

TEST_CASE_METHOD(AtTheClub, "The rest of the club is worked by gamepad alone") {
  const auto pad_to_screen = [&](const std::string& tab) {
    player.pad(Action::screens);
    player.pad_press("switch:" + tab);
  };
  SECTION("a search for a rival") {
    player.pad_press("find-rival");
    player.pad_press("seek:phalanx");
    player.pad_press("stop-seeking");
    player.await_gone("search");
  }
  SECTION("a tournament") {
    pad_to_screen("tournaments");
    player.pad_press("found");
    player.pad_press("enter");
    player.pad_press("withdraw");
    player.await("enter");
  }
  SECTION("a replay, from the ladder") {
    rate(other, guest("Darius"));
    pad_to_screen("ladder");
    player.pad_press("ladder:cards");
    player.pad_press("rung:1");
    player.await("career:cards");
    player.pad_press(player.all("replay:").at(0).name);
    player.await("seek");
    player.pad(Action::step_on);
    player.pad_press("try-from-here");
    player.await_text("Normal AI");
  }
  SECTION("a friend, a report and a mute") {
    appoint_the_player();
    pad_to_screen("people");
    player.pad_press("person:" + account_of(other));
    player.pad_press("profile");
    player.pad_press("befriend");
    player.pad_press("report");
    player.pad_press("send-report");
    player.await_text("Your report is with the moderators");
    pad_to_screen("order");
    player.await_that("the report", [&] { return !player.all("act:").empty(); });
    player.pad_press(player.all("act:").at(0).name);
    player.pad_press("send-sanction");
    player.await_text("No report is open");
  }
  CHECK(player.look().faults.empty());
}

TEST_CASE_METHOD(AtTheClub, "A search for a rival ends when one is found") {
  player.click("find-rival");
  player.click("seek:cards");
  player.await("search");
  other.ask(seek_frame(options_for("cards")));
  run_until(loop, [&] { return !circle_of(other).summonses().empty(); });
  const std::string match = circle_of(other).summonses(0).match();
  other.ask(join_frame(match));
  other.ask(ready_frame(match, true));
  player.await_screen("cards");
  player.press(Action::show_lobby);
  player.await("find-rival");
  CHECK_FALSE(player.sees("search"));
}

}  // namespace
}  // namespace othismos
