// Friends, blocks, challenges and talk.

#include "shared/answers.h"
#include "tests/support/catch.h"
#include "tests/support/club.h"

namespace othismos {
namespace {

struct ThreeNodes : Cluster {
  TestClient& ann = guest_at(0, "Ann");
  TestClient& bea = guest_at(1, "Bea");
  TestClient& cy = guest_at(2, "Cy");
};

wire::ClientFrame challenge_to(const TestClient& rival) {
  return challenge_frame(id_of(rival), options_for("cards"), rated_terms(60, 0));
}

std::string say_to_team(TestClient& client, const std::string& text) {
  wire::ClientFrame frame;
  frame.mutable_say_to_team()->set_match(client.match());
  frame.mutable_say_to_team()->set_text(text);
  return client.ask(frame);
}

std::string history_of(TestClient& client, const std::string& match,
                       const std::string& account = "") {
  return words_in(answer_to(client, talk_frame(match, account)).talk());
}

TEST_CASE_METHOD(ThreeNodes,
                 "Two are friends once both have asked, and then see each other's public match") {
  CHECK(circle_seen_by(ann).online_size() == 2);
  ann.ask(bond_frame(id_of(bea), wire::SetBond::FRIEND));
  server.wait(1);
  CHECK(bea.heard_of(&wire::ServerFrame::has_nudge) == 1);
  CHECK(cy.heard_of(&wire::ServerFrame::has_nudge) == 0);
  CHECK(circle_seen_by(ann).friends().empty());
  CHECK(circle_seen_by(bea).askers(0).name() == "Ann");
  bea.ask(bond_frame(id_of(ann), wire::SetBond::FRIEND));

  ann.ask(plan_solo_match(options_for("cards"), {wire::EASY_AI}));
  CHECK_THAT(circle_seen_by(bea).friends(0).playing(), Equals(""));
  begin_among({&ann, &cy}, "cards", {});
  CHECK(circle_seen_by(bea).friends(0).playing() == ann.match());
  server.restart();
  server.wait(7);
  TestClient& back = back_at(0, bea);
  CHECK_FALSE(circle_seen_by(back).friends(0).online());
  CHECK(answer_to(back, circle_frame(" ann")).circle().found(0).account() == id_of(ann));
}

TEST_CASE_METHOD(ThreeNodes, "One who is blocked is not heard, paired, seated or let to ask") {
  speak(bea, "before");
  ann.ask(bond_frame(id_of(bea), wire::SetBond::BLOCK));
  speak(bea, "after");
  CHECK(words_heard_by(ann) == "before;");
  CHECK(words_heard_by(cy) == "before;after;");
  CHECK_THAT(history_of(ann, ""), Equals(""));
  CHECK_THAT(bea.ask(whisper_frame(id_of(ann), "psst")), Contains("No whisper"));
  CHECK_THAT(bea.ask(challenge_to(ann)), Contains("No challenge"));
  CHECK_THAT(bea.ask(bond_frame(id_of(ann), wire::SetBond::FRIEND)), Contains("no such wish"));
  for (TestClient* seeker : {&ann, &bea}) seeker->ask(seek_frame(options_for("cards")));
  server.wait(12);
  CHECK(circle_seen_by(ann).summonses().empty());
  ann.ask(table_for_two());
  CHECK_THAT(bea.ask(join_frame(ann.match())), Contains("No seat"));
  look_in(bea, ann.match());
  speak(bea, "at the table", ann.match());
  CHECK(words_heard_by(ann) == "before;");
  ann.ask(bond_frame(id_of(bea), wire::SetBond::NONE));
  CHECK_THAT(bea.ask(whisper_frame(id_of(ann), "psst")), Equals(""));
}

TEST_CASE_METHOD(ThreeNodes, "A challenge is kept for its rival, who accepts it after a restart") {
  CHECK_THAT(ann.ask(challenge_to(bea)), Equals(""));
  CHECK(ann.table.challenged() == "Bea");
  CHECK_THAT(ann.ask(challenge_to(bea)), Contains("already"));
  CHECK_THAT(ann.ask(challenge_to(ann)), Contains("no such player"));
  CHECK(tables_listed_to(cy).empty());
  CHECK_THAT(cy.ask(join_frame(ann.match())), Contains("kept for others"));
  server.restart();
  server.wait(7);
  const TestClient& maker = back_at(0, ann);
  TestClient& rival = back_at(1, bea);
  const wire::Table offered = circle_seen_by(rival).challenges(0);
  CHECK(offered.seats(0).rating().points() == 1500);
  CHECK_THAT(offered.invite(), Equals(""));
  rival.ask(join_frame(offered.match()));
  rival.ask(ready_frame(offered.match(), true));
  CHECK(maker.table.status() == wire::Table::PLAYING);
  CHECK(circle_seen_by(rival).challenges().empty());
}

TEST_CASE_METHOD(ThreeNodes, "Only its rival can decline a challenge, and its maker is told") {
  ann.ask(challenge_to(bea));
  wire::ClientFrame decline;
  decline.mutable_decline_challenge()->set_match(ann.match());
  CHECK_THAT(cy.ask(decline), Contains("no such challenge"));
  CHECK_THAT(bea.ask(decline), Equals(""));
  CHECK(ann.table.outcome().cause() == wire::Outcome::DECLINED);
  CHECK(circle_seen_by(bea).challenges().empty());
}

TEST_CASE_METHOD(ThreeNodes, "A whisper reaches only its hearer, and waits for one who is away") {
  ann.ask(whisper_frame(id_of(bea), " one "));
  bea.hang_up();
  ann.ask(whisper_frame(id_of(bea), "two"));
  CHECK(words_heard_by(bea) == "one;");
  CHECK(words_heard_by(ann) == "one;two;");
  CHECK_THAT(words_heard_by(cy), Equals(""));
  CHECK_THAT(history_of(cy, "", id_of(ann)) + history_of(cy, "", id_of(ann) + " " + id_of(bea)) +
                 history_of(cy, ""),
             Equals(""));
  TestClient& back = back_at(2, bea);
  CHECK(circle_seen_by(back).unread(0).name() == "Ann");
  CHECK(history_of(back, "", id_of(ann)) == "one;two;");
  CHECK(circle_seen_by(back).unread().empty());
}

TEST_CASE_METHOD(
    ThreeNodes,
    "Team talk and spectators' talk are kept from the others, then and in the history") {
  TestClient& di = guest_at(0, "Di");
  TestClient& watcher = guest_at(1, "Watcher");
  begin_among({&ann, &bea, &cy, &di}, "phalanx", {});
  look_in(watcher, ann.match());
  speak(ann, "all", ann.match());
  say_to_team(ann, "team");
  speak(watcher, "stands", ann.match());
  speak(watcher, "agora");
  CHECK_THAT(say_to_team(watcher, "me too"), Contains("no team"));
  CHECK_THAT(watcher.ask(whisper_frame(id_of(cy), "go left")), Contains("watching their match"));
  CHECK(words_heard_by(bea) == "all;team;");
  CHECK(words_heard_by(cy) == "all;");
  CHECK(words_heard_by(watcher) == "all;stands;agora;");
  server.restart();
  server.wait(7);
  CHECK(history_of(back_at(0, bea), ann.match()) == "all;team;");
  CHECK(history_of(back_at(1, cy), ann.match()) == "all;");
  CHECK_THAT(history_of(back_at(1, cy), ""), Equals(""));
  TestClient& late = guest_at(2, "Late");
  CHECK_THAT(late.ask(talk_frame(ann.match())), Contains("Join or watch"));
  look_in(late, ann.match());
  CHECK(history_of(late, ann.match()) == "all;stands;");
  CHECK(history_of(late, "") == "agora;");
}

TEST_CASE_METHOD(ThreeNodes, "Whispers, challenges and wishes all count as talk") {
  for (int line = 0; line < 10; ++line)
    REQUIRE_THAT(ann.ask(whisper_frame(id_of(bea), "hello")), Equals(""));
  for (const auto& frame : {whisper_frame(id_of(bea), "hello"), challenge_to(bea),
                            bond_frame(id_of(bea), wire::SetBond::FRIEND)})
    CHECK_THAT(ann.ask(frame), Contains("30 messages a minute"));
}

TEST_CASE_METHOD(ThreeNodes, "One who is removed from a table can read no more of its talk") {
  ann.ask(plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, false));
  bea.ask(join_frame(ann.match()));
  REQUIRE(remove_player(ann, 1).empty());
  speak(ann, "At last", ann.match());
  CHECK_FALSE(bea.ask(talk_frame(ann.match())).empty());
}

TEST_CASE_METHOD(ThreeNodes, "A block keeps its target from a rematch of teams") {
  begin_among({&ann, &bea, &cy, &guest_at(0, "Di")}, "phalanx", {});
  const std::string first = ann.match();
  for (TestClient* loser : {&ann, &bea}) loser->play(concession());
  ann.ask(bond_frame(id_of(cy), wire::SetBond::BLOCK));
  REQUIRE(ask_rematch(ann, first).empty());
  CHECK_THAT(ask_rematch(cy, first), Contains("No seat"));
  CHECK(ask_rematch(bea, first).empty());
}

TEST_CASE_METHOD(ThreeNodes, "A challenge that is opened to all can no longer be declined") {
  ann.ask(challenge_frame(id_of(bea), options_for("cards"), {}));
  REQUIRE(set_invite_only(ann, false).empty());
  wire::ClientFrame decline;
  decline.mutable_decline_challenge()->set_match(ann.match());
  CHECK_THAT(bea.ask(decline), Contains("no such challenge"));
}

TEST_CASE_METHOD(ThreeNodes, "Whatever is padded on to a command is not stored") {
  begin_among({&ann, &bea}, "cards", {});
  TestClient& mover = ann.update.has_prompt() ? ann : bea;
  wire::Command padded = answers_to(mover.update.prompt()).front().front();
  wire::Command::GetReflection()->MutableUnknownFields(&padded)->AddLengthDelimited(
      999, std::string(9000, 'x'));
  REQUIRE(mover.play(padded).empty());
  CHECK(journal_of(server, ann.match()).back().command().ByteSizeLong() < 100);
}

}  // namespace
}  // namespace othismos
