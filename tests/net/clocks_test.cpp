// Clocks, pauses, stand-ins and sleep, on simulated time.

#include "server/store/sqlite/database.h"
#include "shared/answers.h"
#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

TEST_CASE("A clock is from 30 seconds to 7 days, or none") {
  TestServer server;
  const auto [seconds, allowed] = GENERATE(
      table<int, bool>({{0, true}, {29, false}, {30, true}, {604'800, true}, {604'801, false}}));
  wire::ClientFrame plan =
      plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, true);
  *plan.mutable_create_match()->mutable_terms() = clock_of(seconds);
  CHECK(server.guest("Ann").ask(plan).empty() == allowed);
}

TEST_CASE("The AI plays a missed turn in every mode, and hands the seat back") {
  Pair pair(clock_of(30), GENERATE("skirmish", "phalanx", "cards", "versus"));
  TestClient& late = pair.mover();
  const std::uint64_t before = late.update.last_command();
  CHECK(late.update.seconds_left(0) == 30);
  pair.server.wait(29);
  CHECK(late.update.last_command() == before);
  pair.server.wait(1);
  CHECK(late.update.last_command() > before);
  while (!late.update.has_prompt()) pair.mover().pass();
  CHECK_NOTHROW(late.pass());
}

TEST_CASE("Moving and taking it back does not wind the clock") {
  Pair pair(clock_of(30));
  TestClient& mover = pair.mover();
  pair.server.wait(20);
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
  pair.server.wait(20);
  const bool ann_first = GENERATE(true, false);
  (ann_first ? pair.ann : pair.bea).pass();
  (ann_first ? pair.bea : pair.ann).pass();
  REQUIRE(pair.mover().update.prompt().phalanx().has_action());
  CHECK(pair.mover().update.seconds_left(0) == 30);
}

TEST_CASE("A restart neither charges a clock nor winds it") {
  Pair pair(clock_of(60));
  pair.server.wait(20);
  pair.server.restart();
  CHECK(pair.server.bring_back(pair.mover()).update.seconds_left(0) == 40);
}

TEST_CASE(
    "A pause needs both players, stops the clock, outlasts a restart, and either can end it") {
  Pair pair(clock_of(30));
  set_pause(pair.ann, true);
  pair.server.wait(10);
  CHECK_FALSE(pair.bea.table.paused());
  set_pause(pair.bea, true);
  CHECK_THROWS_WITH(pair.mover().pass(), Contains("paused"));
  pair.server.wait(100);
  pair.server.restart();
  TestClient& mover = pair.server.bring_back(pair.mover());
  CHECK(mover.table.paused());
  set_pause(mover, false);
  CHECK(mover.table.seats(mover.table.your_seat()).seconds_left() == 20);
  set_pause(mover, true);
  CHECK_FALSE(mover.table.paused());
}

TEST_CASE("After a long absence the AI stands in, and the player returns to a recap") {
  Pair pair({}, "skirmish", {.patience = {.absence = 60}});
  TestClient& absent = pair.mover();
  TestClient& other = pair.waiter();
  const int seat = absent.table.your_seat();
  const std::uint64_t left_at = absent.view.sequence();
  absent.hang_up();
  pair.server.wait(59);
  CHECK(other.view.sequence() == left_at);
  pair.server.wait(2);
  CHECK(other.table.seats(seat).stood_in_for());
  REQUIRE(other.update.has_prompt());

  const TestClient& back = pair.server.bring_back(absent);
  CHECK_FALSE(other.table.seats(seat).stood_in_for());
  const auto recap = std::ranges::find_if(back.heard, &wire::ServerFrame::has_recap);
  REQUIRE(recap != back.heard.end());
  MatchView told;
  for (const wire::Update& update : recap->recap().updates()) told.patch(update);
  CHECK(recap->recap().updates(0).sequence() <= left_at);
  CHECK(told == back.view);
}

TEST_CASE("A player who missed nothing is told again what their side saw, and no more") {
  Pair pair({}, "cards");
  pair.mover().pass();
  TestClient& last = pair.mover();
  last.pass();
  if (GENERATE(false, true)) last.play(concession());
  std::map<std::uint64_t, MatchView> seen;
  MatchView view;
  for (const wire::ServerFrame& frame : last.heard) {
    if (!frame.has_update()) continue;
    view.patch(frame.update());
    seen[view.sequence()] = view;
  }
  last.hang_up();

  const TestClient& back = pair.server.bring_back(last);
  const auto recap = std::ranges::find_if(back.heard, &wire::ServerFrame::has_recap);
  REQUIRE(recap != back.heard.end());
  CHECK(recap->recap().updates().empty());
  CHECK(recap->recap().earlier_size() == std::ssize(seen));
  MatchView told;
  for (const wire::Update& update : recap->recap().earlier()) {
    told.patch(update);
    CHECK(told == seen.at(update.sequence()));
    CHECK_FALSE(update.has_prompt());
  }
}

TEST_CASE(
    "An unattended match leaves memory, is still listed with its turn, and wakes for its clock") {
  Pair pair(clock_of(7200));
  const TestClient& mover = pair.mover();
  const std::uint64_t sequence = mover.view.sequence();
  pair.ann.hang_up();
  pair.bea.hang_up();
  pair.server.wait(31);
  CHECK(pair.server.rooms().empty());

  wire::Hello hello;
  hello.set_name("Back");
  hello.set_token(mover.welcome.token());
  TestClient& lister = pair.server.greet(hello);
  lister.ask(listing_frame());
  const wire::Table listed = lister.heard.back().listing().tables(0);
  CHECK(listed.seats(listed.your_seat()).awaited());
  CHECK(listed.seats(listed.your_seat()).seconds_left() == 7200 - 31);
  CHECK(pair.server.rooms().empty());

  pair.server.wait(7200 - 31);
  CHECK(journal_of(pair.server, mover.match()).back().sequence() > sequence);
  lister.ask(join_frame(mover.match()));
  CHECK(lister.view.sequence() > sequence);
  CHECK_FALSE(lister.update.over());
}

TEST_CASE("Autoplay plays a battle out") {
  TestServer server;
  TestClient& player = server.guest("Ann");
  player.ask(plan_match(options_for("skirmish"), {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  CHECK(set_autoplay(player, true, UINT64_MAX).empty());
  CHECK(player.update.over());
}

TEST_CASE("Autoplay ends with a campaign's battle, even if another follows at once") {
  const bool second_band = GENERATE(false, true);
  TestServer server;
  Bundle bundle = shipped_bundle();
  const std::string post = R"({ pursuer = "school-gatecrashers", at = ["tempe"] })";
  std::string& world = bundle.files.at("worlds/school.toml");
  // Asps, so that the first battle is not lost.
  world = replaced(world, R"("satyr", "kobalos", "kobalos", "kobalos")", R"("asp")");
  if (second_band) world = replaced(world, post, post + ", " + post);
  server.edition = load_edition(bundle);
  server.restart();

  TestClient& player = server.guest("Ann");
  wire::ClientFrame frame;
  frame.mutable_create_match()->set_lesson("pursuit");
  frame.mutable_create_match()->set_ready(true);
  player.ask(frame);
  // It rests until it is caught.
  while (player.update.prompt().has_campaign())
    player.play(answers_to(player.update.prompt())[0][0]);
  const std::uint64_t before = player.view.sequence();
  REQUIRE(set_autoplay(player, true, UINT64_MAX).empty());
  // A word of the first battle that was still on its way.
  CHECK(set_autoplay(player, true, before).empty());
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
  pair.server.restart();
  CHECK(pair.server.bring_back(pair.ann).table.lesson_step() == 5);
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
  leave(pair.ann);
  CHECK_THAT(set_player(pair.bea, 0, wire::HARD_AI), Contains("absent ally"));
  pair.bea.pass();
  CHECK_FALSE(pair.bea.table.seats(0).stood_in_for());
  CHECK_FALSE(pair.bea.update.has_prompt());
}

TEST_CASE("A match whose journal is damaged is halted, and no other") {
  Pair pair;
  TestClient& third = pair.server.guest("Cleo");
  third.ask(plan_match(options_for("cards"), {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  Database(pair.server.data.path() / "othismos.db")
      .run("UPDATE entries SET entry = x'ff' WHERE match = ? AND sequence = 1", {pair.ann.match()});
  pair.server.restart();
  CHECK(pair.server.bring_back(pair.ann).table.status() == wire::Table::HALTED);
  CHECK_NOTHROW(pair.server.bring_back(third).pass());
}

TEST_CASE("A concession made while a match is halted holds when it resumes") {
  Pair pair({}, "cards");
  Database database(pair.server.data.path() / "othismos.db");
  const std::string whole = database.run("SELECT entry FROM entries").at(0);
  database.run("UPDATE entries SET entry = x'ff'");
  pair.server.restart();
  TestClient& leaver = pair.server.bring_back(pair.mover());
  leaver.play(concession());
  CHECK(pair.server.bring_back(leaver).welcome.matches().empty());
  database.run("UPDATE entries SET entry = ?", {Database::Blob{whole}});
  pair.server.restart();
  const TestClient& rival = pair.server.bring_back(pair.waiter());
  CHECK(rival.update.over());
  REQUIRE(rival.table.outcome().has_winner());
  CHECK(rival.table.outcome().winner() == rival.table.your_seat());
}

TEST_CASE("Autoplay goes no further than its player has seen, so it can be stopped") {
  TestServer server;
  TestClient& player = server.guest("Ann");
  player.ask(plan_match(options_for("skirmish"), {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  const bool says_how_far = GENERATE(true, false);
  const auto shown = [&] {
    return says_how_far ? std::optional(player.view.sequence()) : std::nullopt;
  };
  REQUIRE(set_autoplay(player, true, shown()).empty());
  for (std::uint64_t moves = 1; moves <= 4; ++moves) {
    CHECK(player.update.last_command() == moves);
    if (says_how_far) set_autoplay(player, true, shown());
    server.wait(1);
  }
  REQUIRE(set_autoplay(player, false).empty());
  server.wait(5);
  CHECK(player.update.last_command() == 5);
  CHECK(player.update.has_prompt());
}

TEST_CASE("Autoplay waits for a player who is cut off") {
  TestServer server;
  TestClient& player = server.guest("Ann");
  player.ask(plan_match(options_for("skirmish"), {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  set_autoplay(player, true,
               GENERATE(true, false) ? std::optional(player.view.sequence()) : std::nullopt);
  GENERATE(true, false) ? player.hang_up() : server.restart();
  server.wait(60);
  const TestClient& back = server.bring_back(player);
  CHECK(back.view == player.view);
  server.wait(1);
  CHECK(back.update.last_command() == player.update.last_command() + 1);
}

TEST_CASE("A player who lets three clocks running run out is stood in for, until they play") {
  Pair pair(clock_of(30), "skirmish");
  const auto others_play = [&] {
    while (!pair.bea.update.has_prompt()) pair.ann.pass();
  };
  const auto miss = [&] {
    others_play();
    pair.server.wait(30);
  };
  miss();
  miss();
  others_play();
  pair.bea.pass();
  miss();
  miss();
  CHECK_FALSE(pair.ann.table.seats(1).stood_in_for());
  miss();
  CHECK(pair.ann.table.seats(1).stood_in_for());
  const std::uint64_t before = pair.bea.update.last_command();
  for (int turn = 0; turn < 4; ++turn) pair.ann.pass();
  CHECK(pair.bea.update.last_command() > before);

  set_autoplay(pair.bea, false);
  others_play();
  CHECK_FALSE(pair.ann.table.seats(1).stood_in_for());
}

TEST_CASE("A concession holds though the AI has used its id, and any other command is stale") {
  Pair pair(clock_of(30), "cards");
  TestClient& late = pair.mover();
  wire::ClientFrame frame;
  wire::Command& command = *frame.mutable_command() = answers_to(late.update.prompt())[0][0];
  command.set_match(late.match());
  command.set_sequence(late.view.sequence());
  command.set_id(1);
  pair.server.wait(30);
  REQUIRE(late.update.last_command() == 1);
  pair.server.restart();
  TestClient& back = pair.server.bring_back(late);
  CHECK_THAT(back.ask(frame), Contains("an id a little above 1"));
  command.mutable_concede();
  CHECK(back.ask(frame).empty());
  CHECK(back.update.over());
}

TEST_CASE("One who has conceded can do no more, and leaves the others' pause as it is") {
  Allies allies;
  TestClient& cleo = allies.server.guest("Cleo");
  cleo.ask(join_frame(allies.ann.match()));
  for (TestClient* player : {&allies.ann, &allies.bea, &cleo}) set_pause(*player, true);
  REQUIRE(cleo.play(concession()).empty());
  const std::uint64_t sequence = allies.ann.view.sequence();
  CHECK_THAT(cleo.play(concession()), Contains("have conceded"));
  CHECK_THAT(set_pause(cleo, false), Contains("have conceded"));
  CHECK_THAT(set_autoplay(cleo, true), Contains("have conceded"));
  CHECK(allies.ann.table.paused());
  CHECK(allies.ann.view.sequence() == sequence);
}

TEST_CASE("No clock is charged while the database keeps play waiting") {
  Pair pair(clock_of(30), "cards");
  TestClient& next = pair.waiter();
  pair.server.held = {Thread::committer};
  pair.mover().pass();
  pair.server.wait(100);
  CHECK_THAT(pair.server.log(), Contains("another program holding a lock"));
  pair.server.held = {};
  pair.server.settle();
  pair.server.wait(20);
  CHECK(next.update.last_command() == 0);
  CHECK(next.update.has_prompt());
  pair.server.wait(10);
  CHECK(next.update.last_command() == 1);
}

}  // namespace
}  // namespace othismos
