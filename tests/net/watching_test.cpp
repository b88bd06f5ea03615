// A spectator's past, graph and view of both sides; and playing on from a step.

#include "client/bots/policy.h"
#include "server/match/tide.h"
#include "shared/replay_file.h"
#include "tests/support/catch.h"
#include "tests/support/club.h"

namespace othismos {
namespace {

wire::ClientFrame past_request(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_get_past()->set_match(match);
  return frame;
}

wire::ClientFrame tide_request(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_get_tide()->set_match(match);
  return frame;
}

wire::ClientFrame both_sides_of(const std::string& match, const std::string& invite = "") {
  wire::ClientFrame frame = watch_frame(match);
  frame.mutable_watch_match()->set_both_sides(true);
  frame.mutable_watch_match()->set_invite(invite);
  return frame;
}

wire::ClientFrame trying(const std::string& match, int sequence, int side) {
  wire::ClientFrame frame;
  frame.mutable_try_from()->set_match(match);
  frame.mutable_try_from()->set_sequence(sequence);
  frame.mutable_try_from()->set_side(side);
  return frame;
}

wire::Terms broadcast_terms() {
  wire::Terms terms;
  terms.set_broadcast(true);
  return terms;
}

void play_on(Pair& pair, int commands) {
  std::mt19937 chance(1);
  for (; commands > 0 && !pair.ann.update.over(); --commands) {
    TestClient& mover = pair.mover();
    REQUIRE_THAT(mover.play(choose_answer(mover.view, mover.update.prompt(), chance)), Equals(""));
  }
}

Policy unhurried() {
  Policy policy;
  policy.limits.requests_per_second = 10'000;
  return policy;
}

// By sequence.
std::map<std::uint64_t, MatchView> views_in(const auto& updates) {
  std::map<std::uint64_t, MatchView> views;
  for (MatchView view; const wire::Update& update : updates) {
    view.patch(update);
    views[view.sequence()] = view;
  }
  return views;
}

std::vector<wire::Update> updates_to(const TestClient& client) {
  std::vector<wire::Update> updates;
  for (const wire::ServerFrame& frame : client.heard) {
    if (frame.has_update()) updates.push_back(frame.update());
  }
  return updates;
}

TEST_CASE("A spectator's past is just what its view had, and a player has none") {
  Pair pair(broadcast_terms(), GENERATE("cards", "skirmish", "phalanx"), unhurried());
  auto& [server, ann, bea] = pair;
  TestClient& early = server.guest("Early");
  look_in(early, ann.match());
  play_on(pair, 4);
  server.wait(100);
  const std::uint64_t shown = ann.view.sequence();
  play_on(pair, 3);
  server.wait(21);

  TestClient& late = server.guest("Late");
  const auto past_of_late = [&] {
    REQUIRE_THAT(late.ask(past_request(pair.ann.match())), Equals(""));
    return views_in(last_heard(late, &wire::ServerFrame::has_past).past().updates());
  };
  look_in(late, ann.match());
  const auto open = past_of_late();
  CHECK(open.size() == ann.view.sequence());
  for (const auto& [sequence, view] : views_in(updates_to(early))) CHECK(open.at(sequence) == view);

  look_in(late, ann.match(), "", 1);
  const auto delayed = past_of_late();
  CHECK(delayed.rbegin()->first == shown);
  for (const auto& [sequence, view] : delayed)
    CHECK(views_in(updates_to(bea)).at(sequence) == view);
  CHECK_THAT(ann.ask(past_request(ann.match())), Contains("for spectators"));
  CHECK_THAT(ann.ask(tide_request(ann.match())), Contains("for spectators"));
}

TEST_CASE("Both sides' secrets are shown only in a broadcast, behind its delay, and to no player") {
  const bool broadcast = GENERATE(false, true);
  Pair pair(broadcast ? broadcast_terms() : wire::Terms(), "cards");
  auto& [server, ann, bea] = pair;
  const auto cards_seen_by = [](const TestClient& client) {
    const wire::CardTable& table = client.view.entities().at(1).card_table();
    return table.hands(0).cards_size() + table.hands(1).cards_size();
  };
  ann.ask(both_sides_of(ann.match()));
  CHECK(cards_seen_by(ann) == 5);
  TestClient& coach = server.guest("Coach");
  // An invite to one side's view is none to the other's.
  const std::string refusal = coach.ask(both_sides_of(ann.match(), ann.table.side_invite()));
  if (!broadcast) {
    CHECK_THAT(refusal, Contains("not broadcast"));
    return;
  }
  server.wait(60);
  pair.mover().pass();
  coach.ask(past_request(ann.match()));
  CHECK(last_heard(coach, &wire::ServerFrame::has_past).past().updates().empty());
  server.wait(59);
  CHECK(coach.view.sequence() == 0);
  server.wait(1);
  CHECK(coach.table.viewing_both());
  CHECK(coach.view.sequence() == 1);
  CHECK(cards_seen_by(coach) == 10);
}

TEST_CASE("The view of both sides holds each entity that either side has, at every step") {
  Pair pair(broadcast_terms(), "skirmish", unhurried());
  TestClient& watcher = pair.server.guest("Watcher");
  watcher.ask(both_sides_of(pair.ann.match()));
  play_on(pair, 40);
  pair.server.wait(120);
  const auto both = views_in(updates_to(watcher));
  CHECK(both.size() == pair.ann.view.sequence());
  for (const TestClient* player : {&pair.ann, &pair.bea}) {
    for (const auto& [sequence, view] : views_in(updates_to(*player))) {
      for (const auto& [id, entity] : view.entities()) {
        const wire::Entity& shown = both.at(sequence).entities().at(id);
        if (entity.has_kit() || entity.unit().has_cell())
          CHECK(shown.SerializeAsString() == entity.SerializeAsString());
      }
    }
  }
}

TEST_CASE(
    "A spectator's graph has the turns so far, then each new one, and the replay has it whole") {
  Pair pair({}, "cards");
  auto& [server, ann, bea] = pair;
  play_on(pair, 3);
  TestClient& watcher = server.guest("Watcher");
  look_in(watcher, ann.match());
  watcher.ask(tide_request(ann.match()));
  server.wait(1);
  wire::Tide tide = last_heard(watcher, &wire::ServerFrame::has_tide).tide();
  CHECK(tide.whole());
  CHECK(tide.points_size() == 4);
  play_on(pair, 1);
  server.wait(2);
  tide.MergeFrom(last_heard(watcher, &wire::ServerFrame::has_tide).tide());
  CHECK(ann.heard_of(&wire::ServerFrame::has_tide) == 0);
  play_on(pair, 5);
  const wire::Tide whole =
      unpack_replay(answer_to(ann, replay_frame(ann.match())).replay().bytes()).tide();
  REQUIRE(whole.points_size() == 10);
  REQUIRE(tide.points_size() == 5);
  for (int turn = 0; turn < 5; ++turn)
    CHECK(whole.points(turn).chance() == tide.points(turn).chance());
  const wire::Outcome& outcome = ann.table.outcome();
  CHECK(whole.points(9).chance() == (!outcome.has_winner()   ? 500
                                     : outcome.winner() == 0 ? 1000
                                                             : 0));
}

TEST_CASE("The turning points are the three greatest swings, but for small ones and the last") {
  wire::Tide tide;
  for (const int chance : {500, 700, 650, 250, 300, 460, 800, 660, 0})
    tide.add_points()->set_chance(chance);
  mark_turning_points(tide);
  std::vector<int> marked;
  for (const wire::Tide::Point& point : tide.points()) {
    if (point.turning()) marked.push_back(point.chance());
  }
  CHECK(marked == std::vector{500, 650, 460});
}

TEST_CASE("Try from here plays on from that step against the AI, unrated, and after a restart") {
  Pair pair(rated_terms(600, 0), GENERATE("cards", "skirmish", "phalanx"), unhurried());
  auto& [server, ann, bea] = pair;
  play_on(pair, 4);
  const int step = static_cast<int>(ann.view.sequence());
  const int side = own_seat(pair.mover().table).side();
  const MatchView then = pair.mover().view;
  play_on(pair, 2);
  TestClient& cy = server.guest("Cy");
  CHECK_THAT(cy.ask(trying(ann.match(), step, side)), Contains("once it is over"));
  bea.play(concession());
  CHECK_THAT(cy.ask(trying(ann.match(), step + 3, side)), Contains("nothing to play"));
  CHECK_THAT(cy.ask(trying(ann.match(), -1, side)), Contains("nothing to play"));
  REQUIRE_THAT(cy.ask(trying(ann.match(), step, side)), Equals(""));
  server.restart();
  TestClient& back = server.bring_back(cy);
  back.ask(ready_frame(back.match(), true));
  CHECK(back.table.dice().commitment() != ann.table.dice().commitment());
  CHECK_FALSE(back.table.terms().rated());
  const auto bytes_of = [](const auto& entry) { return entry.second.SerializeAsString(); };
  CHECK(std::ranges::equal(back.view.entities(), then.entities(), {}, bytes_of, bytes_of));
  back.pass();
  back.play(concession());
  CHECK(profile_seen_by(back, back).careers().empty());
  CHECK_THAT(ask_rematch(back, back.match()), Equals(""));
  back.ask(ready_frame(back.match(), true));
  CHECK(std::ranges::equal(back.view.entities(), then.entities(), {}, bytes_of, bytes_of));
  CHECK(server.faults() == 0);
}

TEST_CASE("Nobody tries a private match that they could not open") {
  wire::Terms terms;
  terms.set_invite_only(true);
  Pair pair(terms, "cards");
  pair.bea.play(concession());
  TestClient& cy = pair.server.guest("Cy");
  CHECK_THAT(cy.ask(trying(pair.ann.match(), 1, 0)), Contains("no such match"));
  CHECK(profile_seen_by(cy, pair.ann).matches().empty());
}

TEST_CASE_METHOD(
    Cluster, "The lobby tells turn, score and ratings, and the best match is the highest rated") {
  TestClient& watcher = guest_at(2, "Watcher");
  wire::ClientFrame best;
  best.mutable_watch_best();
  CHECK_THAT(watcher.ask(best), Contains("No public match"));
  std::array<TestClient*, 6> players{};
  for (int index = 0; index < 6; ++index)
    players.at(index) = &guest_at(index % 2, "Player " + std::to_string(index));
  begin_among({players[0], players[1]}, "cards", rated_terms(60, 0));
  players[1]->play(concession());
  begin_among({players[1], players[2]}, "cards", rated_terms(60, 0));
  begin_among({players[0], players[3]}, "cards", rated_terms(60, 0));
  begin_among({players[4], players[5]}, "cards", {});
  players[players[0]->update.has_prompt() ? 0 : 3]->pass();
  const wire::Table top = tables_listed_to(watcher).at(0);
  CHECK(top.seats(0).rating().points() == 1579);
  CHECK(top.score().turn() == 1);
  CHECK(top.score().sides(0) == 5);
  for (const int next : {0, 1, 4}) {
    watcher.ask(best);
    CHECK(watcher.match() == players[next]->match());
    players[next]->play(concession());
  }
}

TEST_CASE("A broadcast shows the clocks as they were") {
  wire::Terms terms = rated_terms(600, 0);
  terms.set_broadcast(true);
  Pair pair(terms, "cards");
  const int first = pair.mover().table.your_seat();
  pair.server.wait(30);
  pair.mover().pass();
  pair.server.wait(120 + 7);
  TestClient& watcher = pair.server.guest("Watcher");
  watcher.ask(both_sides_of(pair.ann.match()));
  CHECK(watcher.update.banks(first) == 600 - 30);
  CHECK(watcher.update.banks(1 - first) == 600 - 7);
}

}  // namespace
}  // namespace othismos
