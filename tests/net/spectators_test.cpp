// Who may see what, and when; replays; and the dice.

#include "server/match/audit.h"
#include "server/store/sqlite/database.h"
#include "shared/replay_file.h"
#include "shared/seal.h"
#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

wire::Replay replay_for(TestClient& player) {
  REQUIRE(player.ask(replay_frame(player.match())).empty());
  return unpack_replay(player.heard.back().replay().bytes());
}

TEST_CASE("A side's view needs that side's invite, until the match is over") {
  Pair pair({}, "cards");
  TestClient& guest = pair.server.guest("Guest");
  CHECK_THAT(look_in(guest, pair.ann.match(), "", 1), Contains("not broadcast"));
  CHECK(look_in(guest, pair.ann.match(), pair.ann.table.invite()).empty());
  CHECK(guest.view != pair.ann.view);
  CHECK(guest.table.side_invite().empty());

  look_in(guest, pair.ann.match(), pair.ann.table.side_invite());
  pair.mover().pass();
  CHECK(guest.view == pair.ann.view);
  CHECK(guest.view != pair.bea.view);
  CHECK_FALSE(guest.update.has_prompt());
  // A player keeps their own view, whatever they ask for.
  look_in(pair.bea, pair.ann.match(), pair.ann.table.side_invite());
  CHECK(pair.bea.view != pair.ann.view);

  pair.ann.play(concession());
  CHECK(look_in(guest, pair.ann.match(), "", 1).empty());
  CHECK(guest.view == pair.bea.view);
}

TEST_CASE("A broadcast shows a side's view, each step after the delay") {
  wire::Terms terms;
  terms.set_broadcast(true);
  Pair pair(terms, "cards", {.patience = {.broadcast_delay = 60}});
  const MatchView first = pair.bea.view;
  TestClient& guest = pair.server.guest("Guest");
  look_in(guest, pair.ann.match(), "", 1);
  pair.server.wait(30);
  pair.mover().pass();
  pair.server.wait(29);
  CHECK(guest.view.sequence() == 0);
  pair.server.wait(30);
  CHECK(guest.view == first);
  TestClient& latecomer = pair.server.guest("Late");
  look_in(latecomer, pair.ann.match(), "", 1);
  CHECK(latecomer.view == first);
  pair.server.wait(1);
  CHECK(guest.view == pair.bea.view);
  pair.ann.play(concession());
  CHECK(guest.update.over());
}

TEST_CASE("A private match is not listed, and is closed to anyone with no invite") {
  wire::Terms terms;
  terms.set_invite_only(true);
  Pair pair(terms, "cards");
  TestClient& stranger = pair.server.guest("Stranger");
  stranger.ask(listing_frame());
  CHECK(stranger.heard.back().listing().tables().empty());
  CHECK_THAT(look_in(stranger, pair.ann.match(), GENERATE("", "0123456789abcdef")),
             Contains("invite"));
  CHECK(look_in(stranger, pair.ann.match(), pair.ann.table.invite()).empty());
}

TEST_CASE("A mark reaches only its own side") {
  Pair pair;
  TestClient& guest = pair.server.guest("Guest");
  look_in(guest, pair.ann.match(), "");
  wire::ClientFrame frame;
  frame.mutable_mark()->set_match(pair.ann.match());
  frame.mutable_mark()->set_board("battle");
  CHECK(pair.ann.ask(frame).empty());
  CHECK(pair.ann.heard.back().mark().name() == "Ann");
  CHECK(pair.bea.heard_of(&wire::ServerFrame::has_mark) +
            guest.heard_of(&wire::ServerFrame::has_mark) ==
        0);
}

TEST_CASE("A mark keeps which board it is on, within a bound") {
  Pair pair;
  wire::ClientFrame frame;
  frame.mutable_mark()->set_match(pair.ann.match());
  frame.mutable_mark()->set_board("town");
  frame.mutable_mark()->set_which(":7");
  CHECK(pair.ann.ask(frame).empty());
  CHECK(pair.ann.heard.back().mark().which() == ":7");
  frame.mutable_mark()->set_which(std::string(25, '7'));
  CHECK_FALSE(pair.ann.ask(frame).empty());
}

TEST_CASE("Two who ask for the same match, or for a rematch, come to one table") {
  Pair pair({}, "cards");
  const std::string first = pair.ann.match();
  pair.ann.play(concession());
  wire::ClientFrame frame =
      plan_match(options_for("phalanx"), {{{wire::PERSON}, {wire::PERSON}}}, false);
  frame.mutable_create_match()->set_or_join(true);
  if (GENERATE(false, true)) frame.mutable_rematch()->set_match(first);
  CHECK(pair.ann.ask(frame).empty());
  CHECK(pair.bea.ask(frame).empty());
  CHECK(pair.bea.match() != first);
  CHECK(pair.bea.table.seats(0).name() == "Ann");
  CHECK(pair.bea.table.seats(1).name() == "Bea");
}

TEST_CASE(
    "The secret is committed to at first, revealed at last, and mixed with each contribution") {
  Pair pair;
  const wire::DiceSeal at_first =
      std::ranges::find_if(pair.ann.heard, &wire::ServerFrame::has_table)->table().dice();
  CHECK(pair.ann.table.dice().secret().empty());
  CHECK_THAT(pair.ann.ask(replay_frame(pair.ann.match())), Contains("once it is over"));
  pair.ann.play(concession());
  const wire::DiceSeal seal = pair.bea.table.dice();
  CHECK(sha256(seal.secret()) == at_first.commitment());
  CHECK(key_of(seal) ==
        sha256("dice" + seal.secret() + std::string(32, 'A') + std::string(32, 'B')));
}

TEST_CASE(
    "A replay holds what each side saw, and passes its audit, in every mode and across a restart") {
  Pair pair({}, GENERATE("skirmish", "phalanx", "cards", "versus"));
  for (int step = 0; step < 6; ++step) pair.mover().pass();
  pair.server.restart();
  TestClient& ann = pair.server.bring_back(pair.ann);
  const TestClient& bea = pair.server.bring_back(pair.bea);
  ann.play(concession());
  const wire::Replay replay = replay_for(ann);
  for (int side = 0; const TestClient* player : {&std::as_const(ann), &bea}) {
    MatchView view;
    for (const wire::Update& update : replay.tracks(side++).updates()) view.patch(update);
    CHECK(view == player->view);
  }
  const Audit found = audit(replay);
  CHECK(found.replayed);
  CHECK(found.rolls > 0);
}

TEST_CASE("An audit fails if a roll was altered, wherever that was done") {
  TestServer server;
  TestClient& watcher = server.guest("Ann");
  watcher.ask(plan_match(options_for("skirmish"), {{{wire::NORMAL_AI}, {wire::NORMAL_AI}}}, true));
  wire::Replay replay = replay_for(watcher);
  REQUIRE_NOTHROW(audit(replay));
  SECTION("in the list") {
    auto& rolls = *replay.mutable_rolls(0);
    rolls.set_faces(0, rolls.faces(0) % rolls.sides(0) + 1);
    CHECK_THROWS_WITH(audit(replay), Contains("In step 1"));
  }
  SECTION("in what is shown") {
    wire::Check* last = nullptr;
    for (wire::Update& update : *replay.mutable_tracks(1)->mutable_updates()) {
      for (wire::Cue& cue : *update.mutable_cues()) {
        if (cue.skirmish().has_struck())
          last = cue.mutable_skirmish()->mutable_struck()->mutable_check();
      }
    }
    REQUIRE(last);
    last->set_roll(last->roll() % 20 + 1);
    CHECK_THROWS_WITH(audit(replay), Contains("is not what its command and the dice give"));
    // Other rules might have given it, so it is then neither passed nor failed.
    stored::Evidence evidence;
    REQUIRE(evidence.ParseFromString(replay.evidence()));
    evidence.mutable_match()->set_rules_version(1);
    replay.set_evidence(evidence.SerializeAsString());
    CHECK_FALSE(audit(replay).replayed);
  }
  SECTION("in the secret") {
    replay.mutable_table()->mutable_dice()->set_secret(std::string(32, 'x'));
    CHECK_THROWS_WITH(audit(replay), Contains("committed to"));
  }
}

TEST_CASE("A replay file that is cut short, or from a newer version, is refused") {
  Pair pair({}, "cards");
  pair.ann.play(concession());
  wire::Replay replay = replay_for(pair.ann);
  const std::string bytes = pack_replay(replay);
  CHECK_THROWS_WITH(unpack_replay(bytes.substr(0, bytes.size() - 200)), Contains("damaged"));
  CHECK_THROWS_WITH(unpack_replay(""), Contains("no Othismos replay"));
  replay.set_format(replay_format + 1);
  CHECK_THROWS_WITH(unpack_replay(pack_replay(replay)), Contains("update the game"));
}

TEST_CASE("The count of spectators follows those who are dropped, few or many") {
  Pair pair({}, "cards");
  const int crowd = GENERATE(3, 15);
  std::vector<TestClient*> guests;
  while (count(guests) < crowd)
    look_in(*guests.emplace_back(&pair.server.guest("Guest")), pair.ann.match());
  guests[0]->hang_up();
  guests[1]->silent = true;
  pair.server.wait(20);
  CHECK(pair.ann.table.spectators() == crowd - 2);
  CHECK(guests[2]->table.spectators() == crowd - 2);
}

TEST_CASE("A spectator's words to the whole server do not reach the players being watched") {
  Pair pair({}, "cards");
  TestClient& guest = pair.server.guest("Guest");
  const TestClient& bystander = pair.server.guest("Cleo");
  // Nor do they from a second connection of that account.
  TestClient& speaker = GENERATE(false, true) ? pair.server.bring_back(guest) : guest;
  look_in(guest, pair.ann.match(), pair.ann.table.side_invite());
  REQUIRE(speak(speaker, "She holds the asp").empty());
  CHECK(pair.bea.heard_of(&wire::ServerFrame::has_said) == 0);
  CHECK(bystander.heard_of(&wire::ServerFrame::has_said) == 1);
  pair.ann.play(concession());
  speak(speaker, "Well played");
  CHECK(pair.bea.heard_of(&wire::ServerFrame::has_said) == 1);
}

TEST_CASE("A replay is made once for all who ask, and holds up no login") {
  Pair pair({}, "cards");
  set_password(pair.ann, "molon labe");
  pair.ann.play(concession());
  pair.server.held = {Thread::replayer};
  pair.bea.ask(replay_frame(pair.bea.match()));
  CHECK(pair.server.greet(hello_of("Ann", "molon labe")).welcome.has_password());
  pair.server.held = {};
  pair.server.settle();
  const std::string first = pair.bea.heard.back().replay().bytes();
  REQUIRE_FALSE(first.empty());

  Database(pair.server.data.path() / "othismos.db").run("DELETE FROM packs");
  pair.ann.ask(replay_frame(pair.ann.match()));
  CHECK(pair.ann.heard.back().replay().bytes() == first);
}

}  // namespace
}  // namespace othismos
