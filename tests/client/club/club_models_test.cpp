// What the club's screens know, with no window and no server.

#include "client/link/projector.h"
#include "client/modules/club/tournament_model.h"
#include "client/modules/common/chat.h"
#include "client/modules/common/club_words.h"
#include "client/modules/match/tide_graph.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

wire::Said line_numbered(int id) {
  wire::Said said;
  said.set_id(id);
  said.set_account("ion");
  said.set_name("Ion");
  said.set_text(std::to_string(id));
  return said;
}

TEST_CASE("Talk: each conversation keeps its last hundred lines, in order and once each") {
  TalkLog log;
  wire::ServerFrame frame;
  for (int id = 3; id <= 101; ++id) {
    *frame.mutable_said() = line_numbered(id);
    log.hear(frame, "own");
  }
  for (const int id : {1, 2, 3}) *frame.mutable_talk()->add_lines() = line_numbered(id);
  log.hear(frame, "own");
  CHECK(log.of({}).size() == 100);
  CHECK(line_for(log.of({}).front().said) == "Ion: 2");
  *frame.mutable_whisper() = line_numbered(1);
  log.hear(frame, "own");
  frame.mutable_whisper()->set_account("own");
  frame.mutable_whisper()->set_to("ion");
  log.hear(frame, "own");
  CHECK(log.of({"", "ion"}).size() == 2);
  CHECK(log.of({"a match", ""}).empty());
}

TEST_CASE("Talk: a name is mentioned only as a whole word") {
  CHECK(mentions("your move, ANN!", "Ann"));
  CHECK(mentions("Anna and @ann", "Ann"));
  CHECK_FALSE(mentions("the banner of Anna", "Ann"));
  CHECK_FALSE(mentions("anything", ""));
}

wire::Update step_numbered(int sequence, bool snapshot = false) {
  wire::Update update;
  update.set_match("m");
  update.set_sequence(sequence);
  update.set_snapshot(snapshot);
  update.add_entities()->mutable_card_table()->set_turn(sequence);
  return update;
}

TEST_CASE("A paused match stands still while it goes on, and goes back once its past has come") {
  Feed live;
  live.table.set_match("m");
  live.view.patch(step_numbered(20, true));
  Projector projector(live, 10, [](const wire::ServerFrame&) {});
  const auto shown = [&] {
    projector.run(true);
    return projector.feed().view.entities().at(0).card_table().turn();
  };
  wire::ServerFrame frame;
  for (const int sequence : {21, 22}) {
    *frame.mutable_update() = step_numbered(sequence);
    projector.hear(frame);
  }
  CHECK(shown() == 20);
  for (int sequence = 1; sequence <= 21; ++sequence)
    *frame.mutable_past()->add_updates() = step_numbered(sequence, sequence == 1);
  frame.mutable_past()->set_match("m");
  projector.hear(frame);
  CHECK(shown() == 10);
  CHECK(projector.last() == 21);
  projector.seek(projector.last());
  CHECK(shown() == 22);
}

TEST_CASE("The graph tells who leads at a step, and goes round its turning points") {
  wire::Table table;
  table.add_seats()->set_name("Ann");
  table.add_seats()->set_name("Bea");
  table.mutable_seats(1)->set_side(1);
  wire::Tide tide;
  for (const auto& [sequence, chance] : {std::pair{3, 500}, {5, 640}, {9, 120}}) {
    wire::Tide::Point& point = *tide.add_points();
    point.set_sequence(sequence);
    point.set_chance(chance);
    point.set_turning(sequence < 9);
  }
  CHECK_THAT(lead_in_words(tide, table, 2), Equals(""));
  CHECK(lead_in_words(tide, table, 4) == "Even");
  CHECK(lead_in_words(tide, table, 8) == "64% Ann");
  CHECK(lead_in_words(tide, table, 9) == "88% Bea");
  CHECK(next_turning_point(tide, 3) == 5);
  CHECK(next_turning_point(tide, 5) == 3);
}

TEST_CASE("A bracket names its rounds, and tells byes from bouts that are still to be filled") {
  wire::Tournament tournament;
  tournament.add_entrants()->mutable_person()->set_name("Ann");
  for (const int round : {0, 1, 2, 3}) tournament.add_bouts()->set_round(round);
  wire::Tournament::Bout& first = *tournament.mutable_bouts(0);
  first.set_first(0);
  first.set_result(wire::Tournament::Bout::FIRST);
  first.set_walkover(true);
  CHECK(round_name(tournament, 0) == "Round 1");
  CHECK(round_name(tournament, 2) == "Semi-finals");
  CHECK(present_round(tournament) == 1);
  CHECK(contenders_in(tournament, first, "")[0].mark == "+");
  CHECK(contenders_in(tournament, first, "")[1].name == "A bye");
  tournament.mutable_bouts(1)->set_first(7);
  CHECK_FALSE(contenders_in(tournament, tournament.bouts(1), "")[0].known);
}

}  // namespace
}  // namespace othismos
