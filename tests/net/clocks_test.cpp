// Clocks, pauses, stand-ins and sleep, on simulated time.
#include <catch2/catch.hpp>

#include "server/store/database.h"
#include "shared/answers.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

using Catch::Contains;

wire::ClientFrame pause_frame(const Caller& caller, bool wanted) {
  wire::ClientFrame frame;
  frame.mutable_set_pause()->set_match(caller.match());
  frame.mutable_set_pause()->set_wanted(wanted);
  return frame;
}

TEST_CASE("A clock is from 30 seconds to 7 days, or none") {
  House house;
  const auto [seconds, allowed] = GENERATE(
      table<int, bool>({{0, true}, {29, false}, {30, true}, {604'800, true}, {604'801, false}}));
  wire::ClientFrame plan =
      plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, true);
  *plan.mutable_create_match()->mutable_terms() = clock_of(seconds);
  CHECK(house.guest("Ann").ask(plan).empty() == allowed);
}

TEST_CASE("The AI plays a missed turn in every mode, and hands the seat back") {
  Pair pair(clock_of(30), GENERATE("skirmish", "phalanx", "cards", "versus"));
  Caller& late = pair.mover();
  const std::uint64_t before = late.update.last_command();
  CHECK(late.update.seconds_left(0) == 30);
  pair.house.wait(29);
  CHECK(late.update.last_command() == before);
  pair.house.wait(1);
  CHECK(late.update.last_command() > before);
  while (!late.update.has_prompt()) pair.mover().pass();
  CHECK_NOTHROW(late.pass());
}

TEST_CASE("Moving and taking it back does not wind the clock") {
  Pair pair(clock_of(30));
  Caller& mover = pair.mover();
  pair.house.wait(20);
  wire::Command command;
  command.mutable_skirmish()->mutable_move()->set_cell(
      mover.update.prompt().skirmish().turn().moves(0));
  REQUIRE(mover.play(command).empty());
  command.mutable_skirmish()->mutable_undo();
  REQUIRE(mover.play(command).empty());
  CHECK(mover.update.seconds_left(0) == 10);
}

TEST_CASE("The time spent drawing up a phalanx is not taken from its first turn") {
  Pair pair(clock_of(30), "phalanx");
  pair.house.wait(20);
  const bool ann_first = GENERATE(true, false);
  (ann_first ? pair.ann : pair.bea).pass();
  (ann_first ? pair.bea : pair.ann).pass();
  REQUIRE(pair.mover().update.prompt().phalanx().has_action());
  CHECK(pair.mover().update.seconds_left(0) == 30);
}

TEST_CASE("A restart neither charges a clock nor winds it") {
  Pair pair(clock_of(60));
  pair.house.wait(20);
  pair.house.restart();
  CHECK(pair.house.bring_back(pair.mover()).update.seconds_left(0) == 40);
}

TEST_CASE(
    "A pause needs both players, stops the clock, outlasts a restart, and either can end it") {
  Pair pair(clock_of(30));
  pair.ann.ask(pause_frame(pair.ann, true));
  pair.house.wait(10);
  CHECK_FALSE(pair.bea.table.paused());
  pair.bea.ask(pause_frame(pair.bea, true));
  CHECK_THROWS_WITH(pair.mover().pass(), Contains("paused"));
  pair.house.wait(100);
  pair.house.restart();
  Caller& mover = pair.house.bring_back(pair.mover());
  CHECK(mover.table.paused());
  mover.ask(pause_frame(mover, false));
  CHECK(mover.table.seats(mover.table.your_seat()).seconds_left() == 20);
  mover.ask(pause_frame(mover, true));
  CHECK_FALSE(mover.table.paused());
}

TEST_CASE("After a long absence the AI stands in, and the player returns to a recap") {
  Pair pair({}, "skirmish", {.patience = {.absence = 60}});
  Caller& absent = pair.mover();
  Caller& other = pair.waiter();
  const int seat = absent.table.your_seat();
  const std::uint64_t left_at = absent.view.sequence();
  absent.hang_up();
  pair.house.wait(59);
  CHECK(other.view.sequence() == left_at);
  pair.house.wait(2);
  CHECK(other.table.seats(seat).stood_in_for());
  REQUIRE(other.update.has_prompt());

  const Caller& back = pair.house.bring_back(absent);
  CHECK_FALSE(other.table.seats(seat).stood_in_for());
  const auto recap = std::ranges::find_if(back.heard, &wire::ServerFrame::has_recap);
  REQUIRE(recap != back.heard.end());
  View told;
  for (const wire::Update& update : recap->recap().updates()) told.patch(update);
  CHECK(recap->recap().updates(0).sequence() <= left_at);
  CHECK(told == back.view);
}

TEST_CASE(
    "An unattended match leaves memory, is still listed with its turn, and wakes for its clock") {
  Pair pair(clock_of(7200));
  const Caller& mover = pair.mover();
  const std::uint64_t sequence = mover.view.sequence();
  pair.ann.hang_up();
  pair.bea.hang_up();
  const auto room = pair.house.lobby().room(mover.match());
  pair.house.wait(31);
  CHECK_FALSE(room->awake());

  wire::Hello hello;
  hello.set_name("Back");
  hello.set_token(mover.welcome.token());
  Caller& lister = pair.house.greet(hello);
  lister.ask(listing_frame());
  const wire::Table listed = lister.heard.back().listing().tables(0);
  CHECK(listed.seats(listed.your_seat()).awaited());
  CHECK(listed.seats(listed.your_seat()).seconds_left() == 7200 - 31);
  CHECK_FALSE(room->awake());

  pair.house.wait(7200 - 31);
  lister.ask(join_frame(mover.match()));
  CHECK(lister.view.sequence() > sequence);
  CHECK_FALSE(lister.update.over());
}

TEST_CASE("Autoplay plays a battle out") {
  House house;
  Caller& player = house.guest("Ann");
  player.ask(plan_match(options_for("skirmish"), {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  wire::ClientFrame frame;
  frame.mutable_set_autoplay()->set_match(player.match());
  frame.mutable_set_autoplay()->set_on(true);
  CHECK(player.ask(frame).empty());
  CHECK(player.update.over());
}

TEST_CASE("Autoplay ends with a campaign's battle, even if another follows at once") {
  const bool second_band = GENERATE(false, true);
  House house;
  Bundle bundle = shipped_bundle();
  const std::string post = R"({ pursuer = "school-gatecrashers", at = ["tempe"] })";
  std::string& world = bundle.files.at("worlds/school.toml");
  // Asps, so that the first battle is not lost.
  world = replaced(world, R"("satyr", "kobalos", "kobalos", "kobalos")", R"("asp")");
  if (second_band) world = replaced(world, post, post + ", " + post);
  house.edition = load_edition(bundle);
  house.restart();

  Caller& player = house.guest("Ann");
  wire::ClientFrame frame;
  frame.mutable_create_match()->set_lesson("pursuit");
  frame.mutable_create_match()->set_ready(true);
  player.ask(frame);
  // It rests until it is caught.
  while (player.update.prompt().has_campaign())
    player.play(answers_to(player.update.prompt())[0][0]);
  frame.mutable_set_autoplay()->set_match(player.match());
  frame.mutable_set_autoplay()->set_on(true);
  REQUIRE(player.ask(frame).empty());
  CHECK((second_band ? player.update.prompt().skirmish().has_deploy()
                     : player.update.prompt().has_campaign()));
  CHECK_FALSE(player.table.seats(0).autoplay());
}

TEST_CASE("A lesson keeps its player's place through a restart, and no other match has one") {
  Pair pair;
  wire::ClientFrame frame;
  frame.mutable_create_match()->set_lesson("skirmish");
  frame.mutable_create_match()->set_ready(true);
  pair.ann.ask(frame);
  frame.mutable_set_lesson_step()->set_step(5);
  frame.mutable_set_lesson_step()->set_match(pair.ann.match());
  CHECK(pair.ann.ask(frame).empty());
  frame.mutable_set_lesson_step()->set_match(pair.bea.match());
  CHECK_THAT(pair.bea.ask(frame), Contains("no lesson"));
  pair.house.restart();
  CHECK(pair.house.bring_back(pair.ann).table.lesson_step() == 5);
}

TEST_CASE("A command's id can't leap so far that the stand-in would have none left") {
  Pair pair;
  wire::ClientFrame frame;
  wire::Command& command = *frame.mutable_command() =
      answers_to(pair.mover().update.prompt())[0][0];
  command.set_match(pair.ann.match());
  command.set_sequence(pair.ann.view.sequence());
  command.set_id(UINT64_MAX);
  CHECK_THAT(pair.mover().ask(frame), Contains("an id a little above"));
}

TEST_CASE("Neither a rival nor leaving a long clock hands a company to the AI") {
  Pair pair(clock_of(86'400), "versus");
  wire::ClientFrame frame;
  frame.mutable_leave_match()->set_match(pair.ann.match());
  pair.ann.ask(frame);
  frame.mutable_set_player()->set_match(pair.ann.match());
  CHECK_THAT(pair.bea.ask(frame), Contains("absent ally"));
  pair.bea.pass();
  CHECK_FALSE(pair.bea.table.seats(0).stood_in_for());
  CHECK_FALSE(pair.bea.update.has_prompt());
}

TEST_CASE("A match whose journal is damaged is halted, and no other") {
  Pair pair;
  Caller& third = pair.house.guest("Cleo");
  third.ask(plan_match(options_for("cards"), {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  Database(pair.house.data.path() / "othismos.db")
      .run("UPDATE entries SET entry = x'ff' WHERE match = ? AND sequence = 1", {pair.ann.match()});
  pair.house.restart();
  CHECK(pair.house.bring_back(pair.ann).table.status() == wire::Table::HALTED);
  CHECK_NOTHROW(pair.house.bring_back(third).pass());
}

}  // namespace
}  // namespace othismos
