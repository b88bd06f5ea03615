// A seeded scheduler interleaves frames, commits, reads, letters, AI moves, time, drops and
// crashes, and in a cluster freezes and takeovers. What must always hold is checked after each.
#include <random>

#include "server/match/audit.h"
#include "server/match/replay.h"
#include "shared/answers.h"
#include "shared/replay_file.h"
#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

// One person, over all their connections.
struct Actor {
  TestClient* client;
  std::string name;
  std::string token;
  std::size_t checked = 0;  // Of the frames that this connection has heard.
  std::map<std::string, std::uint64_t> sequences;
  std::set<std::uint64_t> unanswered;
};

class Schedule {
 public:
  // With one node, its store is its own.
  Schedule(unsigned seed, int nodes) : chance_(seed), nodes_(nodes) {
    const Policy policy{.limits = {.requests_per_second = 100'000}, .patience = {.idleness = 3}};
    nodes == 1 ? server_.emplace(policy, true, seed) : server_.emplace(Nodes{nodes}, policy, seed);
    for (const char* name : {"Ann", "Bea", "Cleo", "Dion"}) {
      server_->door = count(actors_) % nodes;
      TestClient& client = server_->guest(name);
      actors_.push_back({&client, name, client.welcome.token()});
    }
    server_->held = {all_threads.begin(), all_threads.end()};
    server_->loses = [this](int, int) { return pick(200) == 0; };
  }

  void take_a_step() {
    const int roll = pick(1000);
    Actor& actor = actors_[pick(count(actors_))];
    if (roll < 780) {
      for (int job = 0; job < 4 * nodes_; ++job) do_half_a_job();
    } else if (roll < 970) {
      if (actor.client->closed) return reconnect(actor);
      if (actor.unanswered.size() < 3) send(actor, request_of(actor));
    } else if (roll < 995) {
      pass_time(roll < 993 ? 1 : 12);
    } else if (roll < 998) {
      actor.client->hang_up();
    } else {
      nodes_ == 1 ? server_->restart() : trouble_a_node(pick(nodes_));
    }
    check();
  }

  // With every thread let go, all is answered, and every match can be ended and then audited.
  void wind_up() {
    server_->held.clear();
    server_->loses = [](int, int) { return false; };
    for (int node = 0; node < nodes_; ++node) revive(node);
    server_->wait(nodes_ == 1 ? 1 : 10);
    check();
    for (const Actor& actor : actors_) CHECK((actor.client->closed || actor.unanswered.empty()));
    server_->door = 0;
    for (const std::string& match : shown_matches_) {
      server_->order({"end", match});
      server_->store().read([&](Tables& tables) {
        const stored::Match record = tables.matches.record({match}).value();
        CHECK(audit(unpack_replay(replay_file_of(server_->edition, record, tables.journal).value()))
                  .replayed);
      });
    }
    CHECK_THAT(server_->log(), !Contains("[error]"));
  }

  bool saw_a_takeover() const { return server_->log().find("taken over") != std::string::npos; }

  int updates = 0;

 private:
  int pick(int choices) { return static_cast<int>(chance_() % choices); }

  void do_half_a_job() {
    constexpr std::array threads{Thread::committer, Thread::committer, Thread::reader,
                                 Thread::post,      Thread::post,      Thread::link,
                                 Thread::link,      Thread::ai,        Thread::replayer};
    const Thread thread = threads.at(pick(count(threads)));
    const int node = pick(nodes_);
    server_->advance(thread, node, pick(2));
  }

  // Much is done in a second, but not always all.
  void pass_time(int seconds) {
    for (; seconds > 0; --seconds) {
      server_->wait(1);
      for (int jobs = pick(150 * nodes_); jobs > 0; --jobs) do_half_a_job();
      check();
    }
  }

  void trouble_a_node(int node) {
    if (!server_->running(node)) return revive(node);
    for (int other = 0; other < nodes_; ++other) revive(other);
    dynamic_cast<SharedStore&>(server_->store()).loses_an_answer = true;
    if (pick(2) == 0) return server_->freeze(node);
    server_->kill(node);
    dead_.insert(node);
  }

  void revive(int node) { dead_.erase(node) > 0 ? server_->start(node) : server_->thaw(node); }

  void check() {
    for (Actor& one : actors_) check_frames(one);
    check_rooms();
  }

  void reconnect(Actor& actor) {
    server_->door = pick(nodes_);
    if (!server_->running(server_->door)) return;
    wire::Hello hello = hello_of(actor.name);
    hello.set_token(actor.token);
    const std::string match = actor.client->match();
    actor = {&server_->greet(hello), actor.name, actor.token};
    if (!match.empty()) send(actor, join_frame(match));
  }

  void send(Actor& actor, wire::ClientFrame frame) {
    frame.set_request(++requests_);
    actor.unanswered.insert(requests_);
    actor.client->ask(frame);
  }

  wire::ClientFrame new_match() {
    constexpr std::array modes{"cards", "cards", "skirmish", "phalanx", "coop", "versus"};
    const std::string mode = modes.at(pick(count(modes)));
    std::vector rivals(mode == "coop" ? 0 : 1, pick(2) == 0 ? wire::PERSON : wire::RANDOM_AI);
    wire::ClientFrame frame = plan_match(options_for(mode), {{{wire::PERSON}, rivals}}, true);
    frame.mutable_create_match()->mutable_terms()->set_turn_seconds(30 * pick(2));
    frame.mutable_create_match()->set_or_join(true);
    return frame;
  }

  static wire::ClientFrame command_of(const TestClient& client, wire::Command command) {
    command.set_match(client.update.match());
    command.set_id(client.update.last_command() + 1);
    command.set_sequence(client.update.sequence());
    wire::ClientFrame frame;
    *frame.mutable_command() = command;
    return frame;
  }

  wire::ClientFrame request_of(const Actor& actor) {
    const TestClient& client = *actor.client;
    if (client.update.has_prompt() && pick(4) > 0) {
      const auto groups = answers_to(client.update.prompt());
      const auto& group = groups[pick(count(groups))];
      return command_of(client, group[pick(count(group))]);
    }
    const std::string& own = client.match();
    const std::string& anothers = actors_[pick(count(actors_))].client->match();
    wire::ClientFrame frame;
    switch (pick(24)) {
      case 0: return new_match();
      case 1:
      case 2: return join_frame(anothers);
      case 3: return watch_frame(anothers);
      case 4: return command_of(client, concession());
      case 5: return replay_frame(own);
      case 6: frame.mutable_leave_match()->set_match(own); return frame;
      case 7: frame.mutable_rematch()->set_match(own); return frame;
      case 8:
      case 9:
        frame.mutable_set_pause()->set_match(own);
        frame.mutable_set_pause()->set_wanted(pick(3) == 0);
        return frame;
      case 10:
        frame.mutable_set_autoplay()->set_match(own);
        frame.mutable_set_autoplay()->set_on(pick(2) == 0);
        return frame;
      case 11:
        frame.mutable_set_player()->set_match(own);
        frame.mutable_set_player()->set_seat(pick(4));
        frame.mutable_set_player()->set_player(wire::RANDOM_AI);
        return frame;
      case 12:
        frame.mutable_remove_player()->set_match(own);
        frame.mutable_remove_player()->set_seat(pick(4));
        return frame;
      case 13:
      case 14: return ready_frame(own, true);
      default: return own.empty() ? new_match() : listing_frame();
    }
  }

  void check_frames(Actor& actor) {
    for (const auto& heard = actor.client->heard; actor.checked < heard.size(); ++actor.checked) {
      const wire::ServerFrame& frame = heard[actor.checked];
      actor.unanswered.erase(frame.request());
      REQUIRE(frame.refused().refusal().code() != Refusal::SERVER_FAULT);
      REQUIRE_FALSE(frame.has_farewell());
      if (frame.has_welcome()) REQUIRE(frame.welcome().token() == actor.token);
      if (frame.has_update()) check_update(actor, frame.update());
    }
  }

  void check_update(Actor& actor, const wire::Update& update) {
    ++updates;
    shown_matches_.insert(update.match());
    std::uint64_t& known = actor.sequences[update.match()];
    // No step is skipped or taken back. A match's first is a snapshot.
    REQUIRE((update.snapshot() ? update.sequence() >= known : update.sequence() == known + 1));
    known = update.sequence();
    // Nothing is shown that a crash could undo.
    const auto stored = server_->store().fetch(
        [&](Tables& tables) { return tables.journal.entries({update.match()}, latest_entry); });
    REQUIRE_FALSE(stored.empty());
    REQUIRE(stored.back().sequence() >= update.sequence());
  }

  void check_rooms() {
    REQUIRE(server_->faults() == 0);
    for (const Room* room : server_->rooms()) {
      std::set<std::string> seated;
      for (const stored::Seat& seat : room->record().seats()) {
        if (seat.account().empty()) continue;
        REQUIRE(seated.insert(seat.account()).second);
        REQUIRE_FALSE(has(room->record().removed(), seat.account()));
      }
      for (const auto& [peer, seat] : room->company().players())
        REQUIRE(room->record().seats(seat.value).account() == peer->account().text);
    }
  }

  std::mt19937 chance_;
  int nodes_;
  std::optional<TestServer> server_;
  std::set<int> dead_;
  std::vector<Actor> actors_;
  std::set<std::string> shown_matches_;
  std::uint64_t requests_ = 0;
};

TEST_CASE("However frames, commits, AI moves, drops and crashes fall, nothing is lost or doubled") {
  const unsigned seed = GENERATE(range(1U, 9U));
  CAPTURE(seed);
  Schedule schedule(seed, 1);
  for (int step = 0; step < 3000; ++step) schedule.take_a_step();
  schedule.wind_up();
  CHECK(schedule.updates > 20);
}

TEST_CASE("However nodes die, freeze and lose letters, every match has one history") {
  int takeovers = 0;
  for (unsigned seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    Schedule schedule(seed, 3);
    for (int step = 0; step < 4000; ++step) schedule.take_a_step();
    takeovers += schedule.saw_a_takeover() ? 1 : 0;
    schedule.wind_up();
    CHECK(schedule.updates > 20);
  }
  CHECK(takeovers >= 3);
}

}  // namespace
}  // namespace othismos
