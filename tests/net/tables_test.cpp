// Who gets a seat, who loses one, and rematches.

#include "server/match/audit.h"
#include "shared/replay_file.h"
#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

// Ann has made it and is ready, and Bea has sat down.
struct HalfReady {
  explicit HalfReady(const wire::Terms& terms = {}) {
    wire::ClientFrame plan =
        plan_match(options_for("skirmish"),
                   {{{wire::PERSON, wire::EASY_AI}, {wire::PERSON, wire::EASY_AI}}}, true);
    *plan.mutable_create_match()->mutable_terms() = terms;
    ann.ask(plan);
    bea.ask(join_frame(ann.match()));
  }

  TestServer server;
  TestClient& ann = server.guest("Ann");
  TestClient& bea = server.guest("Bea");
};

TEST_CASE_METHOD(HalfReady, "Changing an AI takes back the others' readiness") {
  REQUIRE(set_player(bea, 3, wire::HARD_AI).empty());
  bea.ask(ready_frame(bea.match(), true));
  CHECK(ann.table.status() == wire::Table::OPEN);
  CHECK_FALSE(ann.table.seats(0).ready());
  ann.ask(ready_frame(ann.match(), true));
  CHECK(ann.table.status() == wire::Table::PLAYING);
}

TEST_CASE_METHOD(HalfReady,
                 "A guest who is cut off from a table loses the seat, and its maker never") {
  bea.hang_up();
  ann.hang_up();
  if (GENERATE(false, true)) server.restart();
  server.wait(29);
  TestClient& back = server.bring_back(ann);
  CHECK(back.table.seats(2).name() == "Bea");
  back.hang_up();
  server.wait(600);
  const wire::Table table = server.bring_back(ann).table;
  CHECK(table.seats(2).name().empty());
  CHECK(table.seats(0).name() == "Ann");
}

TEST_CASE_METHOD(HalfReady, "The maker removes a guest from a table, for good") {
  CHECK(ann.table.seats(2).can_remove());
  CHECK_FALSE(bea.table.seats(0).can_remove());
  CHECK_THAT(remove_player(bea, 0), Contains("Only the maker"));
  const std::string old_invite = bea.table.invite();
  REQUIRE(remove_player(ann, 2).empty());
  CHECK_FALSE(bea.table.has_your_seat());
  CHECK(bea.heard_of(&wire::ServerFrame::has_notice) == 1);
  CHECK(ann.table.seats(2).name().empty());
  set_invite_only(ann, true);
  server.restart();
  CHECK_THAT(server.bring_back(bea).ask(join_frame(ann.match())), Contains("has removed you"));
  CHECK_THAT(look_in(server.guest("Bea again"), ann.match(), old_invite), Contains("invite"));
}

TEST_CASE_METHOD(Allies, "One who is removed can't come back by a connection that was watching") {
  TestClient& watching = server.guest("Cleo");
  look_in(watching, ann.match());
  TestClient& playing = server.bring_back(watching);
  REQUIRE(remove_player(ann, playing.table.your_seat()).empty());
  CHECK_THAT(watching.ask(join_frame(ann.match())), Contains("has removed you"));
  CHECK(ann.table.spectators() == 0);
}

TEST_CASE("The maker can't remove a rival once the match has begun") {
  Pair pair({}, GENERATE("skirmish", "versus"));
  CHECK_FALSE(pair.ann.table.seats(1).can_remove());
  CHECK_THAT(remove_player(pair.ann, 1), Contains("co-op match"));
}

TEST_CASE("A private campaign is closed to strangers until its maker opens it") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  wire::ClientFrame plan = plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true);
  plan.mutable_create_match()->mutable_terms()->set_invite_only(true);
  ann.ask(plan);
  TestClient& bea = server.guest("Bea");
  CHECK(tables_listed_to(bea).empty());
  CHECK_THAT(bea.ask(join_frame(ann.match())), Contains("invite"));
  REQUIRE(set_invite_only(ann, false).empty());
  CHECK(tables_listed_to(bea).size() == 1);
  CHECK(bea.ask(join_frame(ann.match())).empty());
  CHECK_THAT(set_invite_only(bea, true), Contains("Only the maker"));
}

TEST_CASE_METHOD(Allies, "A stranger who sits still can't freeze a campaign") {
  while (ann.update.has_prompt()) ann.pass();
  REQUIRE(bea.update.has_prompt());
  SECTION("The maker removes them") {
    REQUIRE(remove_player(ann, beas_seat).empty());
    CHECK_FALSE(bea.table.has_your_seat());
    CHECK(server.bring_back(bea).welcome.matches().empty());
  }
  SECTION("An ally hands the seat to the AI, after a minute") {
    server.wait(60);
    CHECK_THAT(set_player(ann, beas_seat, wire::HARD_AI), Contains("idle for 60 seconds"));
    server.wait(1);
    CHECK(ann.table.seats(beas_seat).can_hand_over());
    REQUIRE(set_player(ann, beas_seat, wire::HARD_AI).empty());
    CHECK(bea.table.seats(beas_seat).stood_in_for());
  }
  CHECK(ann.update.has_prompt());
}

TEST_CASE("The time that a maker spent alone does not make them idle") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  ann.ask(plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true));
  server.wait(120);
  TestClient& bea = server.guest("Bea");
  bea.ask(join_frame(ann.match()));
  server.wait(59);
  CHECK_FALSE(bea.table.seats(0).can_hand_over());
  server.wait(1);
  CHECK(bea.table.seats(0).can_hand_over());
}

TEST_CASE_METHOD(Allies, "Guests come and go without end, in the one seat") {
  TestClient* guest = &bea;
  for (int visit = 0; visit < 12; ++visit) {
    REQUIRE(guest->play(concession()).empty());
    guest->hang_up();
    guest = &server.guest("Guest");
    REQUIRE(guest->ask(join_frame(ann.match())).empty());
    CHECK(guest->table.your_seat() == beas_seat);
  }
  CHECK_NOTHROW(guest->pass());
  server.order({"end", ann.match()});
  ann.ask(replay_frame(ann.match()));
  CHECK(audit(unpack_replay(ann.heard.back().replay().bytes())).replayed);
}

TEST_CASE("A rematch is on offer only while its maker waits at it") {
  Pair pair({}, "cards");
  const std::string first = pair.ann.match();
  pair.ann.play(concession());
  REQUIRE(ask_rematch(pair.ann, first).empty());
  pair.ann.ask(join_frame(tables_listed_to(pair.ann).at(0).match()));
  REQUIRE(pair.bea.table.rematch_offered());
  if (GENERATE(true, false)) {
    leave(pair.ann);
  } else {
    pair.ann.hang_up();
    pair.server.wait(31);
  }
  CHECK(pair.bea.match() == first);
  CHECK_FALSE(pair.bea.table.rematch_offered());
}

TEST_CASE("A rematch keeps its seats for its players, and is then as public as the first match") {
  wire::Terms terms;
  terms.set_broadcast(true);
  terms.set_invite_only(GENERATE(false, true));
  Pair pair(terms, "cards");
  const std::string first = pair.ann.match();
  pair.ann.play(concession());
  ask_rematch(pair.ann, first);
  const std::string second = tables_listed_to(pair.ann).at(0).match();
  TestClient& stranger = pair.server.guest("Stranger");
  CHECK(tables_listed_to(stranger).empty());
  CHECK_FALSE(stranger.ask(join_frame(second)).empty());

  REQUIRE(ask_rematch(pair.bea, first).empty());
  for (TestClient* player : {&pair.ann, &pair.bea}) player->ask(ready_frame(second, true));
  CHECK(tables_listed_to(stranger).size() == (terms.invite_only() ? 0 : 1));
  CHECK(look_in(stranger, second, "", 1).empty() == !terms.invite_only());
}

TEST_CASE("A rematch by post has one table, though that has gone to sleep") {
  Pair pair(clock_of(86'400), "cards");
  wire::ClientFrame again;
  again.mutable_rematch()->set_match(pair.ann.match());
  pair.ann.play(concession());
  pair.ann.ask(again);
  const std::string table = pair.server.store().fetch([&](Tables& tables) {
    return tables.matches.unfinished_of({pair.ann.welcome.account()}).at(0).id().text;
  });
  pair.ann.ask(ready_frame(table, true));
  pair.ann.hang_up();
  pair.server.wait(40);
  REQUIRE(pair.server.rooms().size() == 1);
  pair.bea.ask(again);
  CHECK(pair.bea.match() == table);
}

TEST_CASE_METHOD(Allies, "One who was removed gets no replay, though they never left") {
  REQUIRE(remove_player(ann, beas_seat).empty());
  REQUIRE(ann.play(concession()).empty());
  CHECK_THAT(bea.ask(replay_frame(ann.match())), Contains("removed you"));
}

}  // namespace
}  // namespace othismos
