// A match that is played from other nodes than its own, while things fail.

#include "tests/support/catch.h"
#include "tests/support/cluster.h"

namespace othismos {
namespace {

// The first node has the match, and neither player.
struct FarDuel : Cluster {
  FarDuel() {
    TestClient& maker = guest_at(0, "Ann");
    wire::ClientFrame plan = table_for_two();
    *plan.mutable_create_match()->mutable_terms() = clock_of(60);
    maker.ask(plan);
    match = maker.match();
    ann = &back_at(1, maker);
    maker.hang_up();
    bea = &guest_at(2, "Bea");
    bea->ask(join_frame(match));
    bea->ask(ready_frame(match, true));
    REQUIRE(owner() == server.node(0).id());
  }

  NodeId owner() {
    return server.store().fetch([&](Tables& tables) {
      return tables.matches.find({match}).value().owner.value_or(NodeAddress()).id;
    });
  }
  TestClient& mover() const { return ann->update.has_prompt() ? *ann : *bea; }
  int seconds_left() const {
    mover().ask(watch_frame(match));
    return static_cast<int>(mover().update.seconds_left(0));
  }

  std::string match;
  TestClient* ann;
  TestClient* bea;
};

TEST_CASE_METHOD(FarDuel, "A frame is refused if it is nested too deeply to be relayed") {
  const int depth = GENERATE(32, 33, 100);
  // The start and the end of a group, in field 100.
  std::string frame = watch_frame(match).SerializeAsString();
  for (const char* mark : {"\xA3\x06", "\xA4\x06"}) {
    for (int level = 0; level < depth; ++level) frame += mark;
  }
  ann->say_bytes(frame);
  CHECK(ann->closed == (depth > 32));
  CHECK(ann->heard.back().has_update() == (depth <= 32));
}

TEST_CASE_METHOD(FarDuel,
                 "A command that its match's node died with, or just after, is played once") {
  TestClient& player = mover();
  if (GENERATE(false, true))
    server.loses = [](int from, int) { return from == 0; };
  else
    server.freeze(0);
  player.pass();
  server.kill(0);
  server.loses = [](int, int) { return false; };
  server.wait(10);
  CHECK(player.update.last_command() == 1);
  CHECK(player.heard_of(&wire::ServerFrame::has_refused) == 0);
  CHECK(journal_of(server, match).size() == 2);
}

TEST_CASE_METHOD(FarDuel,
                 "A node that wakes up stores and shows nothing of a match that it has lost") {
  TestClient& stranded = back_at(0, mover());
  const NodeId former = server.node(0).id();
  server.freeze(0);
  server.wait(10);
  mover().pass();
  stranded.ask(watch_frame(match));
  stranded.play(concession());
  const std::size_t heard = stranded.heard.size();
  server.thaw(0);
  server.wait(2);
  CHECK(stranded.heard.size() == heard);
  CHECK(stranded.closed);
  CHECK(server.node(0).id() != former);
  CHECK(journal_of(server, match).size() == 2);
  CHECK(back_at(0, stranded).view.sequence() == 2);
}

TEST_CASE_METHOD(FarDuel,
                 "A node that alone can't reach the database sends its players to another") {
  const TestClient& stranded = back_at(0, mover());
  server.held_at[0] = {Thread::committer, Thread::reader};
  server.wait(10);
  CHECK(stranded.closed);
  CHECK_NOTHROW(mover().pass());
  CHECK(bea->view.sequence() == 2);
}

TEST_CASE_METHOD(FarDuel, "A lost letter costs no step") {
  server.loses = [](int from, int) { return from == 0; };
  mover().pass();
  server.loses = [](int, int) { return false; };
  server.wait(2);
  CHECK(ann->view.sequence() == 2);
  CHECK(bea->view.sequence() == 2);
  CHECK(ann->table.seats(1).present());
}

TEST_CASE_METHOD(FarDuel, "A player whose node can't reach the match is sent to try another") {
  const int mute = GENERATE(0, 1);
  server.loses = [mute](int from, int to) { return from == mute && to == 1 - mute; };
  server.wait(14);
  CHECK(ann->closed);
  CHECK(ann->heard.back().notice().kind() == wire::Notice::STOPPING);
  CHECK_FALSE(bea->closed);
  CHECK_FALSE(bea->table.seats(0).present());
  server.door = 1;
  CHECK_THAT(server.order({"end", match}).text, Contains("can't be reached"));
}

TEST_CASE_METHOD(FarDuel, "A spectator who can't follow a match to its next node is told so") {
  TestClient& cleo = guest_at(1, "Cleo");
  cleo.ask(watch_frame(match));
  wire::ClientFrame closing;
  closing.mutable_set_invite_only()->set_match(match);
  closing.mutable_set_invite_only()->set_invite_only(true);
  REQUIRE(ann->ask(closing).empty());
  REQUIRE(server.order({"drain", "0"}).done);
  CHECK(cleo.heard.back().refused().match() == match);
}

TEST_CASE_METHOD(FarDuel,
                 "While the database is away, players are told, and no node loses anything") {
  server.wait(20);
  TestClient& player = mover();
  server.held = {Thread::committer, Thread::reader};
  server.wait(60);
  CHECK(server.node(1).trouble().value_or("") == "stalled: waiting for the database");
  CHECK_THAT(notices_to(*ann), Contains("waiting for its database"));
  // At 5 seconds, and every 10 from then on.
  CHECK(ann->heard_of(&wire::ServerFrame::has_notice) == 6);
  server.held = {};
  server.settle();
  CHECK(seconds_left() == 40);
  server.wait(10);
  CHECK_THAT(notices_to(*ann), Contains("play goes on"));
  CHECK(owner() == server.node(0).id());
  CHECK_THAT(server.log(), !Contains("taken over"));
  CHECK_NOTHROW(player.pass());
}

TEST_CASE_METHOD(FarDuel, "A drained node hands its matches on at once, and takes nobody") {
  const TestClient& local = guest_at(0, "Cleo");
  server.door = GENERATE(0, 1);
  REQUIRE(server.order({"drain", server.node(0).id().text}).done);
  CHECK(local.heard.back().notice().kind() == wire::Notice::STOPPING);
  CHECK(server.node(0).trouble().value_or("") == "draining");
  CHECK_THAT(server.order({"nodes"}).text,
             Contains(" 0 draining, 2 threads, 0 players, 0 matches"));
  mover().pass();
  CHECK(bea->view.sequence() == 2);
  CHECK(guest_at(0, "Dion").closed);

  // Its operator's commands still reach the matches.
  CHECK(server.order({"end", match}).done);
  CHECK(server.order({"drain", "1"}).done);
  CHECK_THAT(server.order({"drain", "2"}).text, Contains("No other node"));
  CHECK_THAT(server.order({"drain", "nobody"}).text, Contains("no node"));
}

}  // namespace
}  // namespace othismos
