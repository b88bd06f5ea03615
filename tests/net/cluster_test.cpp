// What nodes share: the lobby, names, parties, limits and the operator.

#include "tests/support/cluster.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE_METHOD(Cluster, "Players on different nodes share a lobby, a match and their talk") {
  TestClient& ann = guest_at(0, "Ann");
  TestClient& bea = guest_at(1, "Bea");
  TestClient& cleo = guest_at(2, "Cleo");
  ann.ask(table_for_two());
  bea.ask(listing_frame());
  REQUIRE(bea.heard.back().listing().tables_size() == 1);
  CHECK(bea.heard.back().listing().tables(0).seats(0).present());
  wire::ClientFrame the_same = table_for_two();
  the_same.mutable_create_match()->set_or_join(true);
  bea.ask(the_same);
  REQUIRE(bea.match() == ann.match());
  cleo.ask(watch_frame(ann.match()));
  (ann.update.has_prompt() ? ann : bea).pass();
  CHECK(cleo.view.sequence() == 2);

  speak(bea, "Hail");
  for (const TestClient* one : {&ann, &bea, &cleo})
    CHECK(one->heard_of(&wire::ServerFrame::has_said) == 1);
  // Not even over a connection to another node may a spectator tell the players.
  wire::Hello hello = hello_of("Cleo");
  hello.set_token(cleo.welcome.token());
  server.door = 1;
  speak(server.greet(hello), "She has the Hydra");
  CHECK(cleo.heard_of(&wire::ServerFrame::has_said) == 2);
  CHECK(ann.heard_of(&wire::ServerFrame::has_said) == 1);
}

wire::ClientFrame any_table_for_two() {
  wire::ClientFrame wish = table_for_two();
  wish.mutable_create_match()->set_or_join(true);
  return wish;
}

TEST_CASE_METHOD(Cluster, "A crowd that seeks tables at one moment is paired off") {
  std::array<TestClient*, 12> crowd{};
  for (int number = 0; TestClient * &one : crowd) one = &guest_at(number++ % 3, "Seeker");
  server.held = {Thread::committer};
  for (TestClient* one : crowd) one->ask(any_table_for_two());
  server.held = {};
  server.settle();
  CHECK(server.rooms().size() == crowd.size() / 2);
  for (const TestClient* one : crowd) CHECK(one->table.status() == wire::Table::PLAYING);
}

TEST_CASE_METHOD(Cluster, "A seeker whose seat is not acknowledged gets that seat, and no other") {
  TestClient& ann = guest_at(0, "Ann");
  ann.ask(any_table_for_two());
  TestClient& bea = guest_at(1, "Bea");
  server.loses = [](int from, int) { return from == 0; };
  bea.ask(any_table_for_two());
  server.loses = [](int, int) { return false; };
  server.wait(2);
  CHECK(bea.match() == ann.match());
  CHECK(bea.view.sequence() == 1);
  CHECK(server.rooms().size() == 1);
}

TEST_CASE_METHOD(Cluster, "A seat that was promised to one who never came is offered again") {
  TestClient& ann = guest_at(0, "Ann");
  ann.ask(any_table_for_two());
  TestClient& bea = guest_at(1, "Bea");
  server.held = {Thread::committer};
  bea.ask(any_table_for_two());
  bea.hang_up();
  server.held = {};
  server.wait(11);
  TestClient& cleo = guest_at(2, "Cleo");
  cleo.ask(any_table_for_two());
  CHECK(cleo.match() == ann.match());
}

TEST_CASE_METHOD(Cluster,
                 "The operator's commands hold on every node, even with no link between them") {
  server.loses = [](int, int) { return true; };
  TestClient& ann = guest_at(1, "Ann");
  TestClient& bea = guest_at(2, "Bea");
  server.door = 0;
  CHECK_THAT(server.order({"list"}).text, Contains("\"Ann\"") && Contains("\"Bea\""));
  CHECK(server.order({"announce", "Back at six"}).text == "told 2");
  server.order({"mute", "Bea"});
  CHECK_THAT(speak(bea, "Hail"), Contains("muted"));
  server.order({"ban", "Ann"});
  server.wait(1);
  CHECK_THAT(notices_to(bea), Contains("Back at six"));
  CHECK_THAT(farewell_to(ann), Contains("banned"));
  CHECK_THAT(farewell_to(back_at(2, ann)), Contains("banned"));
  server.wait(1);
  CHECK_THAT(server.order({"status"}).text,
             Contains("othismos_connections 1\n") && Contains("othismos_shards 6\n"));
}

TEST_CASE_METHOD(Cluster,
                 "A kick does not catch one who has come back since, on a node that hears late") {
  const TestClient& ann = guest_at(0, "Ann");
  server.order({"kick", "Ann"});
  REQUIRE(ann.closed);
  const TestClient& back = back_at(1, ann);
  server.wait(2);
  CHECK_FALSE(back.closed);
}

TEST_CASE("Limits hold across nodes") {
  Cluster cluster({.limits = {.matches = 2,
                              .matches_per_account = 1,
                              .connections_per_address = 4,
                              .chat_per_minute = 6}});
  TestClient& ann = cluster.guest_at(0, "Ann");
  ann.ask(table_for_two());
  for (int said = 0; said < 2; ++said) REQUIRE(speak(ann, "Hail").empty());
  cluster.guest_at(1, "Bea").ask(table_for_two());
  cluster.server.wait(2);

  TestClient& again = cluster.back_at(2, ann);
  CHECK_THAT(speak(again, "Hail"), Contains("6 messages a minute"));
  CHECK_THAT(again.ask(table_for_two()), Contains("You are in 1 matches"));
  CHECK_THAT(cluster.guest_at(2, "Cleo").ask(table_for_two()), Contains("holds 2 matches"));
  CHECK_THAT(farewell_to(cluster.guest_at(1, "Dion")), Contains("4 connections from one address"));
}

TEST_CASE_METHOD(Cluster, "Of two who claim a name at one moment, one gets it") {
  const std::array claimants{&guest_at(0, "Ann"), &guest_at(1, "\u0391nn")};
  server.held = {Thread::committer};
  for (TestClient* one : claimants) set_password(*one, "molon labe");
  server.held = {};
  server.settle();
  CHECK(claimants[0]->heard_of(&wire::ServerFrame::has_refused) +
            claimants[1]->heard_of(&wire::ServerFrame::has_refused) ==
        1);
}

TEST_CASE_METHOD(Cluster,
                 "A party goes into one battle, though two begin at one moment on two nodes") {
  TestClient& ann = guest_at(0, "Ann");
  wire::ClientFrame recruit;
  recruit.mutable_party()->set_party(wire::COOP_PARTY);
  recruit.mutable_party()->mutable_recruit()->set_ready_made("brasidas");
  REQUIRE(ann.ask(recruit).empty());
  TestClient& twin = back_at(1, ann);
  wire::MatchOptions raid;
  raid.mutable_skirmish()->set_monsters(true);
  server.held = {Thread::committer};
  for (TestClient* one : {&ann, &twin})
    one->ask(plan_match(raid, {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  server.held = {};
  server.settle();
  const std::vector<const Room*> rooms = server.rooms();
  REQUIRE(rooms.size() == 2);
  CHECK(rooms[0]->record().seats(0).stakes_party() != rooms[1]->record().seats(0).stakes_party());
  CHECK_THAT(back_at(2, ann).ask(recruit), Contains("away in a battle"));
}

}  // namespace
}  // namespace othismos
