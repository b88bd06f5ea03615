// Tournaments on a whole server.

#include "tests/support/catch.h"
#include "tests/support/club.h"

namespace othismos {
namespace {

using Order = wire::TournamentOrder;
using wire::Tournament;

struct Games : Cluster {
  void found(Tournament::Format format, int entrants, int most) {
    for (int index = 0; index < entrants; ++index)
      players.push_back(&guest_at(index % 3, "Player " + std::to_string(index)));
    id = answer_to(*players[0],
                   founding_frame(" The Games ", format, options_for("cards"), most, 60))
             .tournament()
             .id();
    for (TestClient* player : players) answer_to(*player, tournament_frame(id, Order::ENTER));
  }

  Tournament look() {
    return answer_to(guest_at(1, "Onlooker"), tournament_frame(id)).tournament();
  }

  // In each match that is called, the later to have entered concedes.
  void play_a_round() {
    for (TestClient* player : players) answer_summonses(*player);
    for (TestClient* player : std::vector(players.rbegin(), players.rend())) {
      if (player->table.status() == wire::Table::PLAYING) player->play(concession());
    }
  }

  void restart() {
    server.restart();
    server.wait(7);
    for (int node = 0; TestClient * &player : players) player = &back_at(node++ % 3, *player);
  }

  std::vector<TestClient*> players;
  std::string id;
};

TEST_CASE_METHOD(
    Games, "A knockout starts at its time, gives byes, and runs to its end through restarts") {
  found(Tournament::KNOCKOUT, 5, 8);
  CHECK(look().name() == "The Games");
  server.wait(59);
  CHECK(look().seconds_to_start() == 1);
  server.wait(2);
  CHECK(look().status() == Tournament::RUNNING);
  CHECK(players[4]->heard_of(&wire::ServerFrame::has_nudge) == 1);
  CHECK_THAT(guest_at(0, "Late").ask(tournament_frame(id, Order::ENTER)),
             Contains("begun without you"));
  for (int round = 0; round < 3; ++round) {
    restart();
    play_a_round();
  }
  const Tournament over = look();
  CHECK(over.status() == Tournament::OVER);
  CHECK(over.entrants(over.winner()).person().account() == id_of(*players[0]));
  unsigned losses = 0;
  for (const TestClient* player : players)
    losses += profile_seen_by(*players[0], *player).careers(0).losses();
  CHECK(losses == 4);
  CHECK(server.order({"check-database"}).text == "ok");
}

TEST_CASE_METHOD(Games, "A round robin that is full starts at once, a round at a time") {
  found(Tournament::ROUND_ROBIN, 3, 3);
  for (int round = 0; round < 3; ++round) {
    CHECK(look().status() == Tournament::RUNNING);
    play_a_round();
  }
  const Tournament over = look();
  CHECK(over.status() == Tournament::OVER);
  for (int index = 0; index < 3; ++index)
    CHECK(over.entrants(index).half_points() == 4 - 2 * index);
}

TEST_CASE_METHOD(Games, "One who is not ready in two minutes loses the bout, and no rating") {
  found(Tournament::KNOCKOUT, 4, 4);
  answer_summonses(*players[3]);
  CHECK_THAT(remove_player(*players[3], 0), Contains("Only the maker"));
  CHECK_THAT(set_player(*players[3], 0, wire::EASY_AI), Contains("sits there"));
  server.wait(119);
  CHECK(look().bouts(0).result() == Tournament::Bout::UNDECIDED);
  server.wait(2);
  // Nobody ever woke the other table.
  const Tournament over = look();
  CHECK(over.bouts(1).result() == Tournament::Bout::NEITHER);
  CHECK(over.winner() == 3);
  CHECK(profile_seen_by(*players[0], *players[3]).careers().empty());
}

TEST_CASE_METHOD(Games,
                 "A tournament's match is not called off or paused, and a draw is played again") {
  found(Tournament::KNOCKOUT, 2, 2);
  for (TestClient* player : players) answer_summonses(*player);
  CHECK_THAT(call_off(*players[0]), Contains("tournament"));
  CHECK_THAT(set_pause(*players[0], true), Contains("tournament"));
  CHECK_THAT(look_in(guest_at(2, "Watcher"), look().bouts(0).match()), Equals(""));
  for (int move = 0; move < 2; ++move) players[players[0]->update.has_prompt() ? 0 : 1]->pass();
  for (TestClient* player : players) player->ask(draw_offer_frame(player->match(), true));
  for (TestClient* player : players) answer_summonses(*player);
  CHECK(own_seat(players[0]->table).side() == 1);
  players[0]->play(concession());
  CHECK(look().bouts(0).replayed_draws() == 1);
  CHECK(look().winner() == 1);
}

TEST_CASE_METHOD(Games, "An entrant whose account is deleted leaves no name, and holds nobody up") {
  found(Tournament::KNOCKOUT, 2, 2);
  CHECK(server.order({"delete-account", "Player 0"}).done);
  const Tournament over = look();
  CHECK(over.winner() == 1);
  CHECK(over.entrants(0).person().name() == "Someone");
  CHECK(over.SerializeAsString().find(id_of(*players[0])) == std::string::npos);
}

TEST_CASE_METHOD(Games, "Tournaments have their limits, and only a maker starts or cancels one") {
  found(Tournament::KNOCKOUT, 2, 8);
  TestClient& maker = *players[0];
  CHECK_THAT(players[1]->ask(tournament_frame(id, Order::START)), Contains("Its maker"));
  CHECK_THAT(players[1]->ask(tournament_frame(id, Order::CANCEL)), Contains("Its maker"));
  CHECK_THAT(server.greet(bot_called("Talos")).ask(tournament_frame(id, Order::ENTER)),
             Contains("rated apart"));
  const auto founding = [&](const std::string& name, Tournament::Format format, const char* mode,
                            int most) {
    return maker.ask(founding_frame(name, format, options_for(mode), most, 600));
  };
  CHECK_THAT(founding("A", Tournament::ROUND_ROBIN, "cards", 17), Contains("2 to 16"));
  CHECK_THAT(founding("A", Tournament::KNOCKOUT, "versus", 8), Contains("Only a skirmish"));
  CHECK_THAT(founding("A\nB", Tournament::KNOCKOUT, "cards", 8), Contains("The name"));
  CHECK_THAT(founding("A", Tournament::KNOCKOUT, "draft", 128), Equals(""));
  CHECK_THAT(founding("B", Tournament::KNOCKOUT, "cards", 8), Contains("2 that are unfinished"));
  players[1]->ask(tournament_frame(id, Order::WITHDRAW));
  server.wait(61);
  CHECK(look().status() == Tournament::CANCELLED);
}

TEST_CASE_METHOD(Games, "A moderator can take down the name of a tournament that is over") {
  found(Tournament::KNOCKOUT, 2, 8);
  REQUIRE(players[0]->ask(tournament_frame(id, Order::CANCEL)).empty());
  CHECK(look().name() == "The Games");
  set_password(*players[1], "know thyself");
  REQUIRE(server.order({"appoint", id_of(*players[1])}).done);
  CHECK(players[1]->ask(tournament_frame(id, Order::CANCEL)).empty());
  CHECK(look().name() == "A tournament");
}

}  // namespace
}  // namespace othismos
