// What matches may take of a server's memory and disk.

#include "server/store/sqlite/database.h"
#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

wire::ClientFrame solo_campaign() {
  return plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true);
}

TEST_CASE("A match that has gone to sleep shuts no newcomer out") {
  const bool durable = GENERATE(true, false);
  TestServer server({.limits = {.matches = 2}}, durable);
  TestClient& ann = server.guest("Ann");
  TestClient& bea = server.guest("Bea");
  ann.ask(solo_campaign());
  bea.ask(solo_campaign());
  TestClient& cleo = server.guest("Cleo");
  ann.hang_up();
  server.wait(29);
  CHECK_THAT(cleo.ask(solo_campaign()), Contains("holds 2 matches"));
  server.wait(1);
  CHECK(cleo.ask(solo_campaign()).empty());
  CHECK(server.bring_back(ann).update.has_prompt() == durable);
  CHECK_NOTHROW(bea.pass());
}

TEST_CASE("After a year a campaign is still there, and an open table is not") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  ann.ask(plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, true));
  ann.ask(solo_campaign());
  ann.hang_up();
  server.wait(31);
  CHECK_THAT(server.order({"status"}).text, Contains("othismos_matches_asleep 2\n"));
  const auto year = std::chrono::duration_cast<Moment>(std::chrono::years(1));
  Database(server.data.path() / "othismos.db")
      .run("REPLACE INTO facts VALUES ('running time', ?)", {year.count()});
  server.restart();
  server.wait(1);
  CHECK_THAT(server.order({"list"}).text, Contains(ann.match()));
  const TestClient& back = server.bring_back(ann);
  CHECK(back.welcome.matches_size() == 1);
  CHECK(back.view == ann.view);
}

TEST_CASE("A match that sleeps still counts against its own player") {
  TestServer server({.limits = {.matches_per_account = 1}});
  TestClient& ann = server.guest("Ann");
  ann.ask(solo_campaign());
  leave(ann);
  server.wait(31);
  REQUIRE(server.rooms().empty());
  CHECK_THAT(ann.ask(solo_campaign()), Contains("You are in 1 matches"));
}

TEST_CASE("A match that is conceded counts for as long as it keeps the AI at work") {
  TestServer server({.limits = {.matches_per_account = 1}});
  TestClient& ann = server.guest("Ann");
  server.held = {Thread::ai};
  ann.ask(
      plan_match(options_for("phalanx"), {{{wire::PERSON, wire::EASY_AI}, {wire::EASY_AI}}}, true));
  REQUIRE(ann.play(concession()).empty());
  CHECK_THAT(ann.ask(solo_campaign()), Contains("You are in 1 matches"));
  server.held = {};
  server.settle();
  CHECK(ann.ask(solo_campaign()).empty());
}

TEST_CASE("A damaged match is named in the log, and stops nothing else") {
  Pair pair;
  Database(pair.server.data.path() / "othismos.db").run("UPDATE matches SET record = x'ff'");
  pair.server.restart();
  pair.server.wait(1);
  CHECK_THAT(pair.server.log(), Contains("match " + pair.ann.match() + " can't be read"));
  CHECK(pair.server.bring_back(pair.ann).ask(solo_campaign()).empty());
}

TEST_CASE("Near a full disk no match is made, and those under way go on") {
  Pair pair({}, "cards");
  pair.server.set_policy({.min_free_mib = INT_MAX});
  pair.server.wait(5);
  CHECK_THAT(pair.server.log(), Contains("new matches are refused"));
  CHECK_THAT(pair.ann.ask(solo_campaign()), Contains("disk is nearly full"));
  CHECK_NOTHROW(pair.mover().pass());
}

TEST_CASE("An account writes so much a day, and can always concede") {
  TestServer server({.limits = {.requests_per_second = 100'000, .mib_per_day = 1}});
  TestClient& ann = server.guest("Ann");
  constexpr std::size_t left = 40'000;
  server.node().ledger().charge(ann.welcome.account(),
                                server.node().shard(0).cost(Meter::writing, (1 << 20) - left), {});
  ann.ask(plan_match(options_for("skirmish"), {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  while (ann.update.prompt().skirmish().has_deploy()) ann.pass();
  wire::Command command;
  std::string refusal;
  // A move and its undoing can be repeated for ever.
  for (int step = 0; refusal.empty() && step < 2000; ++step) {
    command.mutable_skirmish()->mutable_undo();
    if (step % 2 == 0)
      command.mutable_skirmish()->mutable_move()->set_cell(
          ann.update.prompt().skirmish().turn().moves(0));
    refusal = ann.play(command);
  }
  CHECK_THAT(refusal, Contains("1 MiB of an account's play a day"));
  std::size_t written = 0;
  std::size_t last = 0;
  for (const stored::Entry& entry : journal_of(server, ann.match()))
    written += last = entry.ByteSizeLong();
  // A byte's share of a day is rounded down to the nanosecond.
  CHECK(written - last <= left + 1);
  CHECK(written >= left);
  CHECK_THAT(ann.ask(solo_campaign()), Contains("a day"));
  CHECK(server.guest("Bea").ask(solo_campaign()).empty());
  CHECK(ann.play(concession()).empty());
}

TEST_CASE("A finished journal is stored in a fifth of its bytes") {
  TestServer server;
  TestClient& watcher = server.guest("Ann");
  const std::string mode = GENERATE("coop", "versus");
  watcher.ask(plan_match(options_for(mode),
                         {{{wire::EASY_AI}, std::vector(mode == "coop" ? 0 : 1, wire::EASY_AI)}},
                         true));
  REQUIRE(watcher.update.over());
  std::int64_t bytes = 0;
  for (const stored::Entry& entry : journal_of(server, watcher.match()))
    bytes += static_cast<std::int64_t>(entry.ByteSizeLong());
  Database database(server.data.path() / "othismos.db");
  CHECK(database.number("SELECT count(*) FROM entries") == 0);
  CHECK(database.number("SELECT sum(length(entries)) FROM packs") * 5 <= bytes);
  server.restart();
  TestClient& later = server.guest("Later");
  look_in(later, watcher.match());
  CHECK(later.view == watcher.view);
}

TEST_CASE("One who does not read is sent nothing more that is large") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  wire::ClientFrame frame;
  frame.mutable_get_library()->set_content(ann.welcome.content());
  ann.unread = 3 << 20;
  CHECK_THAT(ann.ask(frame), Contains("Read what you have been sent"));
  ann.unread = 0;
  CHECK(ann.ask(frame).empty());
  CHECK(ann.heard.back().has_library());
}

}  // namespace
}  // namespace othismos
