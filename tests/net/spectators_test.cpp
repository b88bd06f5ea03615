// Who may see what, and when; replays; and the dice.
#include <catch2/catch.hpp>

#include "server/match/replay.h"
#include "shared/replay_file.h"
#include "shared/seal.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

using Catch::Contains;

std::string look_in(Caller& caller, const std::string& match, const std::string& invite,
                    std::optional<int> side = {}) {
  wire::ClientFrame frame = watch_frame(match);
  frame.mutable_watch_match()->set_invite(invite);
  if (side) frame.mutable_watch_match()->set_side(*side);
  return caller.ask(frame);
}

wire::Replay replay_for(Caller& player) {
  wire::ClientFrame frame;
  frame.mutable_get_replay()->set_match(player.match());
  REQUIRE(player.ask(frame).empty());
  return unpack_replay(player.heard.back().replay().bytes());
}

TEST_CASE("A side's view needs that side's invite, until the match is over") {
  Pair pair({}, "cards");
  Caller& guest = pair.house.guest("Guest");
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
  const View first = pair.bea.view;
  Caller& guest = pair.house.guest("Guest");
  look_in(guest, pair.ann.match(), "", 1);
  pair.house.wait(30);
  pair.mover().pass();
  pair.house.wait(29);
  CHECK(guest.view.sequence() == 0);
  pair.house.wait(30);
  CHECK(guest.view == first);
  Caller& latecomer = pair.house.guest("Late");
  look_in(latecomer, pair.ann.match(), "", 1);
  CHECK(latecomer.view == first);
  pair.house.wait(1);
  CHECK(guest.view == pair.bea.view);
  pair.ann.play(concession());
  CHECK(guest.update.over());
}

TEST_CASE("A private match is not listed, and is closed to anyone with no invite") {
  wire::Terms terms;
  terms.set_invite_only(true);
  Pair pair(terms, "cards");
  Caller& stranger = pair.house.guest("Stranger");
  stranger.ask(listing_frame());
  CHECK(stranger.heard.back().listing().tables().empty());
  CHECK_THAT(look_in(stranger, pair.ann.match(), GENERATE("", "0123456789abcdef")),
             Contains("invite"));
  CHECK(look_in(stranger, pair.ann.match(), pair.ann.table.invite()).empty());
}

TEST_CASE("A mark reaches only its own side") {
  Pair pair;
  Caller& guest = pair.house.guest("Guest");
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
  wire::ClientFrame early;
  early.mutable_get_replay()->set_match(pair.ann.match());
  CHECK_THAT(pair.ann.ask(early), Contains("once it is over"));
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
  pair.house.restart();
  Caller& ann = pair.house.bring_back(pair.ann);
  const Caller& bea = pair.house.bring_back(pair.bea);
  ann.play(concession());
  const wire::Replay replay = replay_for(ann);
  for (int side = 0; const Caller* player : {&std::as_const(ann), &bea}) {
    View view;
    for (const wire::Update& update : replay.tracks(side++).updates()) view.patch(update);
    CHECK(view == player->view);
  }
  const Audit found = audit(replay);
  CHECK(found.replayed);
  CHECK(found.rolls > 0);
}

TEST_CASE("An audit fails if a roll was altered, wherever that was done") {
  House house;
  Caller& watcher = house.guest("Ann");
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

}  // namespace
}  // namespace othismos
