// Rated matches: their clocks, their ends, and what they do to ratings.

#include "server/match/audit.h"
#include "shared/replay_file.h"
#include "tests/support/catch.h"
#include "tests/support/club.h"

namespace othismos {
namespace {

// What two newcomers' first match is worth: 30 points for each of 2.635.
constexpr int first_win = 79;

struct RatedPair : Pair {
  explicit RatedPair(const std::string& mode = "cards") : Pair(rated_terms(60, 5), mode) {}
};

int change_of(const TestClient& client) { return own_seat(client.table).rating_change(); }

TEST_CASE("A rated match changes both ratings once, in the commit that ends it") {
  RatedPair pair(GENERATE("cards", "skirmish", "phalanx"));
  auto& [server, ann, bea] = static_cast<Pair&>(pair);
  CHECK(own_seat(ann.table).rating().points() == 1500);
  CHECK(own_seat(ann.table).rating().provisional());
  // The server dies as soon as that one commit is on the disk.
  server.held = {Thread::committer};
  bea.play(concession());
  const auto is_over = [&] {
    return pair.server.store()
               .fetch([&](Tables& tables) { return tables.matches.record({pair.ann.match()}); })
               ->status() == wire::Table::OVER;
  };
  while (!is_over()) REQUIRE(server.advance(Thread::committer));
  server.held.clear();
  server.restart();
  TestClient& back = server.bring_back(ann);
  CHECK(change_of(back) == first_win);
  ask_rematch(back, ann.match());
  server.restart();
  const wire::Profile profile = profile_seen_by(server.guest("Cy"), bea);
  REQUIRE(profile.careers_size() == 1);
  CHECK(profile.careers(0).rating().points() == 1500 - first_win);
  CHECK(profile.careers(0).losses() == 1);
  CHECK(profile.careers(0).place() == 2);
  CHECK(profile.careers(0).history_size() == 1);
  CHECK(profile.matches(0).match() == ann.match());
  CHECK(server.order({"check-database"}).text == "ok");
}

TEST_CASE_METHOD(RatedPair,
                 "A bank runs only on its own turn, gains the increment, and outlasts a restart") {
  TestClient& first = mover();
  TestClient& second = waiter();
  const int own = first.table.your_seat();
  server.wait(20);
  first.pass();
  CHECK(first.update.banks(own) == 60 - 20 + 5);
  CHECK(first.update.banks(1 - own) == 60);
  server.wait(10);
  second.pass();
  server.restart();
  const TestClient& back = server.bring_back(first);
  CHECK(back.update.banks(own) == 45);
  CHECK(back.update.banks(1 - own) == 55);
}

TEST_CASE("A skirmish's turn earns one increment, however many commands it takes") {
  RatedPair pair("skirmish");
  TestClient& mover = pair.mover();
  const auto before = mover.update.banks(mover.table.your_seat());
  wire::Command step;
  step.mutable_skirmish()->mutable_move()->set_cell(
      mover.update.prompt().skirmish().turn().moves(0));
  wire::Command undo;
  undo.mutable_skirmish()->mutable_undo();
  for (const wire::Command& command : {step, undo, step})
    REQUIRE_THAT(mover.play(command), Equals(""));
  CHECK(mover.update.banks(mover.table.your_seat()) == before);
  mover.pass();
  CHECK(mover.update.banks(mover.table.your_seat()) == before + 5);
}

TEST_CASE_METHOD(RatedPair, "Whoever runs out of time loses, and no AI moves for them") {
  TestClient& slow = mover();
  TestClient& patient = waiter();
  CHECK_THAT(set_autoplay(slow, true), Contains("rated"));
  server.wait(59);
  CHECK(slow.view.sequence() == 1);
  server.wait(1);
  CHECK(slow.table.outcome().cause() == wire::Outcome::TIME);
  CHECK(slow.table.outcome().winner() == own_seat(patient.table).side());
  CHECK(patient.update.over());
  CHECK(change_of(slow) == -first_win);
}

TEST_CASE("Whoever keeps a rival waiting for a minute has deserted, unless they come back") {
  Pair pair(rated_terms(600, 0), "cards");
  TestClient& stayer = pair.waiter();
  TestClient& leaver = pair.mover();
  const int seat = leaver.table.your_seat();
  leaver.hang_up();
  pair.server.wait(59);
  CHECK(stayer.table.seats(seat).deserts_in() == 60);
  TestClient& back = pair.server.bring_back(leaver);
  pair.server.wait(5);
  CHECK(stayer.table.seats(seat).deserts_in() == 0);
  leave(back);
  pair.server.wait(60);
  CHECK(stayer.table.status() == wire::Table::PLAYING);
  pair.server.wait(1);
  CHECK(stayer.table.outcome().cause() == wire::Outcome::DESERTION);
  CHECK(change_of(stayer) == first_win);
}

TEST_CASE_METHOD(RatedPair,
                 "A match that both leave before it has begun is called off, even in its sleep") {
  ann.hang_up();
  bea.hang_up();
  server.wait(70);
  CHECK(server.bring_back(ann).table.outcome().cause() == wire::Outcome::CALLED_OFF);
  CHECK(profile_seen_by(server.guest("Cy"), ann).careers().empty());
}

TEST_CASE("A draw needs both, and its replay can be checked") {
  RatedPair pair(GENERATE("cards", "skirmish", "phalanx"));
  auto& [server, ann, bea] = static_cast<Pair&>(pair);
  for (int move = 0; move < 2; ++move) pair.mover().pass();
  wire::Command draw;
  draw.mutable_draw();
  CHECK_THAT(pair.mover().play(draw), Contains("must be offered"));
  CHECK_THAT(ann.ask(draw_offer_frame(ann.match(), true)), Equals(""));
  CHECK(bea.table.seats(0).offers_draw());
  CHECK_THAT(bea.ask(draw_offer_frame(ann.match(), false)), Equals(""));
  CHECK_FALSE(ann.table.seats(0).offers_draw());
  for (TestClient* player : {&bea, &ann}) player->ask(draw_offer_frame(ann.match(), true));
  CHECK(bea.update.over());
  CHECK(bea.table.outcome().cause() == wire::Outcome::AGREED);
  CHECK_FALSE(bea.table.outcome().has_winner());
  CHECK(profile_seen_by(ann, bea).careers(0).draws() == 1);
  CHECK(audit(unpack_replay(answer_to(ann, replay_frame(ann.match())).replay().bytes())).replayed);
}

TEST_CASE_METHOD(RatedPair, "An offer of a draw lapses when the rival has moved") {
  CHECK_THAT(ann.ask(draw_offer_frame(ann.match(), true)), Contains("too early"));
  for (int move = 0; move < 2; ++move) mover().pass();
  TestClient& offerer = mover();
  offerer.ask(draw_offer_frame(ann.match(), true));
  offerer.pass();
  CHECK(own_seat(offerer.table).offers_draw());
  mover().pass();
  CHECK_FALSE(own_seat(offerer.table).offers_draw());
}

TEST_CASE_METHOD(RatedPair, "A match can be called off until both have moved, ten times an hour") {
  mover().pass();
  CHECK(ann.table.can_call_off());
  CHECK_THAT(call_off(ann), Equals(""));
  CHECK(bea.table.abandoned());
  CHECK(profile_seen_by(ann, bea).careers().empty());
  CHECK(profile_seen_by(ann, bea).matches().empty());
  for (int more = 0; more < 9; ++more) {
    begin_among({&ann, &bea}, "cards", rated_terms(60, 5));
    CHECK_THAT(call_off(ann), Equals(""));
  }
  begin_among({&ann, &bea}, "cards", rated_terms(60, 5));
  CHECK_THAT(call_off(ann), Contains("10 times an hour"));
  for (int move = 0; move < 2; ++move) mover().pass();
  server.wait(1);
  CHECK_FALSE(bea.table.can_call_off());
  CHECK_THAT(call_off(bea), Contains("too late"));
}

TEST_CASE("In a rated match of teams, one who leaves has lost whatever the team does") {
  TestServer server;
  const std::vector players{&server.guest("Ann"), &server.guest("Bea"), &server.guest("Cy"),
                            &server.guest("Di")};
  begin_among(players, "phalanx", rated_terms(600, 0));
  for (const int seat : {1, 2, 3}) CHECK_THAT(players[seat]->play(concession()), Equals(""));
  // 30 × 69.45 / √(4 × 69.45 + 2 × 17.36) × ½
  constexpr int team_win = 59;
  CHECK(change_of(*players[0]) == team_win);
  for (const int seat : {1, 2, 3}) CHECK(change_of(*players[seat]) == -team_win);
}

TEST_CASE("Only even duels among people are rated") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  const auto refusal = [&](const std::string& mode,
                           const std::array<std::vector<wire::Player>, 2>& sides,
                           const wire::Terms& terms) {
    wire::ClientFrame plan = plan_match(options_for(mode), sides, false);
    *plan.mutable_create_match()->mutable_terms() = terms;
    return ann.ask(plan);
  };
  using wire::PERSON;
  CHECK_THAT(refusal("cards", {{{PERSON}, {wire::EASY_AI}}}, rated_terms(60, 0)),
             Contains("no AI"));
  CHECK_THAT(refusal("skirmish", {{{PERSON, PERSON}, {PERSON}}}, rated_terms(60, 0)),
             Contains("as many"));
  CHECK_THAT(refusal("versus", {{{PERSON}, {PERSON}}}, rated_terms(60, 0)),
             Contains("Only a skirmish"));
  CHECK_THAT(refusal("cards", {{{PERSON}, {PERSON}}}, rated_terms(29, 0)), Contains("30 seconds"));
  CHECK_THAT(refusal("cards", {{{PERSON}, {PERSON}}}, rated_terms(30, 180)), Equals(""));
  CHECK_THAT(set_player(ann, 1, wire::EASY_AI), Contains("no AI"));

  wire::ClientFrame as_released = join_frame(ann.match());
  as_released.mutable_join_match()->clear_rated();
  CHECK_THAT(server.guest("Old").ask(as_released), Contains("Update the game"));
  CHECK_THAT(server.greet(bot_called("Talos")).ask(join_frame(ann.match())),
             Contains("rated apart"));
}

TEST_CASE_METHOD(RatedPair, "Bots have their own ladder, and one who turns bot leaves the other") {
  bea.play(concession());
  TestClient& talos = server.greet(bot_called("Talos"));
  wire::Hello turned = bot_called("Ann");
  turned.set_token(ann.welcome.token());
  server.greet(turned);
  // She need not say so again.
  TestClient& ann_again = server.bring_back(ann);
  begin_among({&talos, &ann_again}, "cards", rated_terms(60, 0));
  ann_again.play(concession());
  const wire::Ladder people = answer_to(bea, ladder_frame("cards")).ladder();
  REQUIRE(people.rungs_size() == 1);
  CHECK(people.rungs(0).person().name() == "Bea");
  CHECK(people.own().place() == 1);
  const wire::Ladder bots = answer_to(bea, ladder_frame("cards", true)).ladder();
  REQUIRE(bots.rungs_size() == 2);
  CHECK(bots.rungs(0).person().name() == "Talos");
  CHECK(bots.rungs(1).rating().points() == 1500 - first_win);
  CHECK_THAT(bea.ask(ladder_frame("chess")), Contains("skirmish, phalanx, cards"));
}

TEST_CASE_METHOD(Cluster, "Two who seek on different nodes are summoned to one table") {
  TestClient& ann = guest_at(0, "Ann");
  TestClient& bea = guest_at(1, "Bea");
  TestClient& cy = guest_at(2, "Cy");
  cy.ask(seek_frame(options_for("phalanx")));
  CHECK(answer_to(ann, seek_frame(options_for("cards"))).circle().search().reach() == 150);
  bea.ask(seek_frame(options_for("cards")));
  server.wait(1);
  CHECK(ann.heard_of(&wire::ServerFrame::has_nudge) == 1);
  CHECK(answer_summonses(ann) + answer_summonses(bea) == 2);
  CHECK(ann.match() == bea.match());
  CHECK(ann.table.status() == wire::Table::PLAYING);
  CHECK(ann.table.terms().rated());
  CHECK_FALSE(circle_seen_by(ann).has_search());
  CHECK(circle_seen_by(cy).search().seconds() == 1);
}

TEST_CASE_METHOD(RatedPair,
                 "A search widens until it reaches a rival, and ends when its player goes") {
  bea.play(concession());
  TestClient& cy = server.guest("Cy");
  begin_among({&ann, &cy}, "cards", rated_terms(60, 0));
  cy.play(concession());
  const int gap = profile_seen_by(cy, ann).careers(0).rating().points() - (1500 - first_win);
  for (TestClient* seeker : {&ann, &bea}) seeker->ask(seek_frame(options_for("cards")));
  server.wait((gap - 150 - 1) / 15);
  CHECK(circle_seen_by(ann).summonses().empty());
  server.wait(1);
  CHECK(answer_summonses(ann) == 1);
  server.wait(30);
  CHECK(ann.table.outcome().cause() == wire::Outcome::NO_SHOW);

  cy.ask(seek_frame(options_for("phalanx")));
  cy.hang_up();
  server.wait(1);
  CHECK(answer_to(ann, seek_frame(options_for("phalanx"))).circle().summonses().empty());
}

TEST_CASE("One who keeps walking away from rivals that are found must wait to seek another") {
  TestServer server;
  TestClient& ann = server.guest("Ann");
  TestClient& bea = server.guest("Bea");
  for (int time = 0; time < 10; ++time) {
    for (TestClient* seeker : {&ann, &bea})
      REQUIRE_THAT(seeker->ask(seek_frame(options_for("cards"))), Equals(""));
    ann.ask(join_frame(circle_seen_by(ann).summonses(0).match()));
    leave(ann);
  }
  CHECK_THAT(ann.ask(seek_frame(options_for("cards"))), Contains("missed too many"));
  CHECK_THAT(bea.ask(seek_frame(options_for("cards"))), Equals(""));
}

TEST_CASE("A rated match is public once it has begun, and stays so") {
  wire::Terms terms = rated_terms(60, 0);
  terms.set_invite_only(true);
  Pair pair(terms, "cards");
  CHECK_THAT(set_invite_only(pair.ann, true), Contains("open to all"));
  pair.ann.play(concession());
  CHECK(profile_seen_by(pair.server.guest("Cy"), pair.bea).matches_size() == 1);
}

TEST_CASE_METHOD(RatedPair, "Nobody loses points to one who has turned bot since the start") {
  wire::Hello turned = bot_called("Ann");
  turned.set_token(ann.welcome.token());
  server.greet(turned);
  bea.play(concession());
  CHECK(profile_seen_by(bea, bea).careers().empty());
  CHECK(profile_seen_by(bea, ann).careers().empty());
}

}  // namespace
}  // namespace othismos
