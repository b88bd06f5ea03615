// The real server process, over loopback.

#include "client/link/skirmish_view.h"
#include "shared/answers.h"
#include "shared/framing.h"
#include "tests/support/catch.h"
#include "tests/support/guest.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

using wire::Refusal;

// The end of a turn, or a hold: no match is decided by these.
wire::Command harmless_answer(const wire::Prompt& prompt) {
  const auto groups = answers_to(prompt);
  return prompt.has_phalanx() ? groups.front().back() : groups.back().front();
}

// Two players who have deployed, and a spectator.
struct Duel {
  ScratchFolder data;
  std::optional<ServerProcess> server{std::in_place, Words{"--data", data.path(), "--load-test"}};
  Address address = server.value().address;
  EventLoop loop;
  Guest ann{loop, {.address = address, .name = "Ἄννα"}};
  Guest bea{loop, {.address = address, .name = "Bea"}};
  Guest watcher{loop, {.address = address, .name = "Watcher"}};

  explicit Duel(const wire::MatchOptions& options = skirmish_on("open-plain")) {
    ann.ask(plan_match(options, {{{wire::PERSON}, {wire::PERSON}}}, true));
    bea.ask(join_frame(ann.match()));
    watcher.ask(watch_frame(ann.match()));
    bea.ask(ready_frame(ann.match(), true));
    play(2);
  }

  void settle() {
    run_until(loop, [&] {
      return ann.link.online() && bea.link.online() && (ann.feed().prompt || bea.feed().prompt) &&
             ann.feed().view.sequence() == bea.feed().view.sequence() &&
             ann.feed().view.sequence() == watcher.feed().view.sequence();
    });
  }

  Guest& mover() { return ann.feed().prompt ? ann : bea; }
  Guest& waiter() { return ann.feed().prompt ? bea : ann; }

  // A legal command, numbered as the link would.
  wire::Command next_command() {
    const Feed& feed = mover().feed();
    wire::Command command = harmless_answer(feed.prompt.value());
    command.set_id(feed.last_command + 1);
    command.set_sequence(feed.view.sequence());
    return command;
  }

  void play(int commands) {
    for (settle(); commands > 0; --commands, settle()) mover().play(next_command());
  }

  void check_recovery() {
    const MatchView before = ann.feed().view;
    server.value().stop(SIGKILL);
    run_until(loop,
              [&] { return !ann.link.online() && !bea.link.online() && !watcher.link.online(); });
    // Given during the outage, it must be applied after it.
    mover().link.command(ann.match(), next_command());
    server.emplace(Words{"--data", data.path(), "--load-test"}, address.port);
    run_until(loop, [&] { return ann.feed().view.sequence() > before.sequence(); });
    settle();
    CHECK(ann.feed().view.sequence() == before.sequence() + 1);
    for (const Guest* guest : {&ann, &bea, &watcher}) {
      CHECK(guest->link.counts().reconnects == 1);
      CHECK(guest->link.counts().view_mismatches == 0);
      CHECK(guest->link.counts().lost_commands == 0);
    }
    CHECK(ann.link.counts().audits + bea.link.counts().audits > 0);
  }
};

TEST_CASE_METHOD(Duel, "A bad command is refused with its reason, and changes nothing") {
  play(2);
  const MatchView before = watcher.feed().view;
  wire::Command command = next_command();
  command.set_id(1000);
  CHECK(watcher.refusal_of(command) == Refusal::NOT_SEATED);
  CHECK(watcher.refusal_of(concession()) == Refusal::NOT_SEATED);
  CHECK(waiter().refusal_of(command) == Refusal::NOT_YOUR_TURN);

  wire::Command stale = command;
  stale.set_sequence(command.sequence() - 1);
  CHECK(mover().refusal_of(stale) == Refusal::STALE);
  command.mutable_skirmish()->mutable_move()->set_cell(-5);
  CHECK(mover().refusal_of(command) == Refusal::OUT_OF_REACH);

  wire::ClientFrame snapshot;
  snapshot.mutable_get_snapshot()->set_match(watcher.match());
  watcher.ask(snapshot);
  CHECK(watcher.feed().view.sequence() == before.sequence());
  CHECK(watcher.feed().view == before);
}

TEST_CASE_METHOD(Duel, "A command that is sent twice applies once") {
  Guest& player = mover();
  const wire::Command command = next_command();
  CHECK_FALSE(player.refusal_of(command));
  CHECK_FALSE(player.refusal_of(command));
  CHECK(player.feed().view.sequence() == command.sequence() + 1);
}

TEST_CASE("A killed server comes back to the same match, and so do its clients") {
  const bool phalanx = GENERATE(false, true);
  Duel duel(phalanx ? options_for("phalanx") : skirmish_on("open-plain"));
  // After 25 commands, one side of a phalanx has drawn up for the reprieve.
  duel.play(GENERATE(3, 25, 60));
  duel.check_recovery();
}

TEST_CASE("A preview changes nothing, and is for players alone") {
  Duel duel(options_for("phalanx"));
  duel.play(24);
  REQUIRE(duel.next_command().phalanx().has_array());
  wire::ClientFrame frame;
  *frame.mutable_preview() = duel.next_command();
  frame.mutable_preview()->set_match(duel.ann.match());
  auto& order = *frame.mutable_preview()->mutable_phalanx()->mutable_array()->mutable_order();
  const int middle = order.files_size() / 2;
  order.mutable_files()->SwapElements(middle - 1, middle);
  const MatchView before = duel.ann.feed().view;
  CHECK_FALSE(duel.ann.ask(frame).frames.at(0).previewed().entities().empty());
  CHECK(duel.watcher.ask(frame).refusal);
  order.mutable_files(0)->add_men(order.files(middle).men(0));
  CHECK_THAT(duel.ann.ask(frame).frames.at(0).previewed().refusal().reason(), Contains("twice"));
  duel.ann.link.request_snapshot(duel.ann.match());
  duel.ann.catch_up();
  CHECK(duel.ann.feed().view == before);
}

TEST_CASE_METHOD(
    Duel, "A player who comes back with their token gets their seat, and a namesake doesn't") {
  Guest again(loop, ann.link.settings());
  CHECK(again.heard.at(0).welcome().matches(0) == ann.match());
  again.ask(join_frame(ann.match()));
  CHECK(again.feed().table.has_your_seat());
  CHECK(again.feed().view == ann.feed().view);

  Guest namesake(loop, {.address = address, .name = "Ἄννα"});
  CHECK(namesake.ask(join_frame(ann.match())).refusal);
}

TEST_CASE_METHOD(Duel, "Players' chat reaches everyone, and spectators' only spectators") {
  wire::ClientFrame say;
  say.mutable_say()->set_match(ann.match());
  say.mutable_say()->set_text("{} %s μολὼν λαβέ");
  watcher.ask(say);
  bea.ask(say);
  const auto lines_heard = [&](Guest& guest) {
    guest.catch_up();
    return std::ranges::count_if(
        guest.heard, [&](auto& frame) { return frame.said().text() == say.say().text(); });
  };
  CHECK(lines_heard(ann) == 1);
  CHECK(lines_heard(watcher) == 2);
}

TEST_CASE_METHOD(Duel, "Conceding ends the match for all") {
  bea.play(concession());
  run_until(loop, [&] { return watcher.feed().over; });
  const wire::SkirmishResult result = SkirmishView(watcher.feed().view).battle.result();
  CHECK(result.has_winner());
  CHECK(result.winner() == 0);
  CHECK(result.cause() == wire::SkirmishResult::CONCEDED);
}

TEST_CASE_METHOD(Duel, "A malformed or oversized frame closes that connection only") {
  wire::ClientFrame future;
  future.mutable_hello()->set_protocol(wire::protocol_version + 1);
  const auto [body, code] = GENERATE_COPY(table<std::string, Refusal::Code>(
      {{"\xFF\xFF\xFF", Refusal::MALFORMED},
       {std::string(largest_client_frame + 1, 'x'), Refusal::MALFORMED},
       {future.SerializeAsString(), Refusal::WRONG_VERSION}}));
  wire::ServerFrame answer;
  bool opened = false;
  bool closed = false;
  const auto connection =
      dial(loop, address, false,
           {.opened = [&](auto&) { opened = true; },
            .frame = [&](auto bytes) { answer.ParseFromString(std::string(bytes)); },
            .lost = [&](auto&) { closed = true; }});
  run_until(loop, [&] { return opened; });
  connection->send(body);
  run_until(loop, [&] { return closed; });
  connection->close();
  CHECK(answer.farewell().code() == code);
  play(1);
  CHECK(ann.link.counts().reconnects == 0);
}

TEST_CASE_METHOD(Duel, "A changed certificate stops the client before it gives its token") {
  Link::Settings settings = ann.link.settings();
  settings.fingerprint = "another";
  const Guest wary(loop, settings);
  CHECK(wary.link.status() == Link::Status::distrusted);
  CHECK(wary.heard.empty());
}

TEST_CASE("A party is kept over a restart, and is the one that takes the field") {
  const ScratchFolder data;
  EventLoop loop;
  std::optional<ServerProcess> server(std::in_place, Words{"--data", data.path(), "--load-test"});
  Guest player(loop, {.address = server.value().address, .name = "Player"});
  wire::ClientFrame frame;
  frame.mutable_party()->mutable_roll();
  const auto scores = player.ask(frame).frames.at(0).party().draft().scores();
  auto& create = *frame.mutable_party()->mutable_create();
  create.set_name("Κλειώ");
  create.mutable_looks()->set_body("woman");
  create.mutable_looks()->set_blazon("owl");
  *create.mutable_scores() = scores;
  CHECK_FALSE(player.ask(frame).refusal);

  CHECK(server.value().stop() == 0);
  server.emplace(Words{"--data", data.path(), "--load-test"}, player.link.settings().address.port);
  run_until(loop, [&] { return player.link.counts().reconnects == 1; });
  wire::MatchOptions coop = skirmish_on("open-plain");
  coop.mutable_skirmish()->set_monsters(true);
  player.ask(plan_match(coop, {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  CHECK(SkirmishView(player.feed().view).sheet(0).name() == "Κλειώ");
  CHECK(SkirmishView(player.feed().view).sheet(0).outfit().ShortDebugString() ==
        R"(looks { body: "woman" blazon: "owl" })");
  frame.mutable_party()->mutable_roll();
  CHECK(player.ask(frame).refusal.value_or(Refusal{}).code() == Refusal::WRONG_TIME);
}

TEST_CASE("A player who concedes beside an ally has their party back at once") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Guest player(loop, {.address = server.address, .name = "Player"});
  Guest ally(loop, {.address = server.address, .name = "Ally"});
  wire::ClientFrame recruit;
  recruit.mutable_party()->mutable_recruit()->set_ready_made("sinon");
  player.ask(recruit);
  wire::MatchOptions coop = skirmish_on("open-plain");
  coop.mutable_skirmish()->set_monsters(true);
  player.ask(plan_match(coop, {{{wire::PERSON, wire::PERSON}, {wire::EASY_AI}}}, true));
  ally.ask(join_frame(player.match()));
  ally.ask(ready_frame(player.match(), true));
  CHECK(player.ask(recruit).refusal);
  player.play(concession());
  CHECK_FALSE(player.feed().over);
  CHECK_FALSE(player.ask(recruit).refusal);
}

}  // namespace
}  // namespace othismos
