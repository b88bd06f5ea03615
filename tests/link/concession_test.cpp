// What becomes of a pending command whose id the AI, standing in, has used.

#include "tests/link/mock_server.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct StoodInFor {
  StoodInFor() {
    send_table(false);
    send_update(1, true);
  }

  void send_table(bool conceded) {
    wire::ServerFrame frame;
    frame.mutable_table()->set_match("m");
    frame.mutable_table()->set_your_seat(0);
    frame.mutable_table()->add_seats()->set_conceded(conceded);
    server.send(frame);
    guest.catch_up();
  }

  void send_update(std::uint64_t last_command, bool snapshot, bool over = false) {
    wire::ServerFrame frame;
    frame.mutable_update()->set_match("m");
    frame.mutable_update()->set_sequence(++sequence);
    frame.mutable_update()->set_snapshot(snapshot);
    frame.mutable_update()->set_last_command(last_command);
    frame.mutable_update()->set_over(over);
    server.send(frame);
    guest.catch_up();
    // Once more, for whatever the link sent in answer.
    guest.catch_up();
  }

  void command(const wire::Command& command) {
    guest.link.command("m", command);
    guest.catch_up();
  }

  void move() {
    wire::Command move;
    move.mutable_skirmish();
    command(move);
  }

  void reconnect() {
    guest.link.drop();
    run_until(loop, [&] { return guest.link.online(); });
  }

  // Each command that the server got, as its kind and id.
  std::string heard() const {
    std::string all;
    for (const wire::Command& one : server.commands)
      all += (one.has_concede() ? "concede " : "move ") + std::to_string(one.id()) + ". ";
    return all;
  }

  EventLoop loop;
  MockServer server{loop, std::nullopt};
  Guest guest{loop, {.address = server.listener.address(), .plaintext = true, .name = "Ann"}};
  std::uint64_t sequence = 0;
};

TEST_CASE_METHOD(StoodInFor, "Link: a concession outlasts an outage in which its id was used") {
  command(concession());
  if (GENERATE(false, true)) send_update(2, false);
  reconnect();
  send_update(5, true);
  CHECK(heard() == "concede 2. concede 2. ");
  CHECK(guest.feed().pending);
  send_update(6, false, true);
  CHECK_FALSE(guest.feed().pending);
}

TEST_CASE_METHOD(StoodInFor, "Link: a concession that was applied is not sent again") {
  const bool ended_the_match = GENERATE(false, true);
  command(concession());
  reconnect();
  send_table(!ended_the_match);
  send_update(2, true, ended_the_match);
  CHECK(heard() == "concede 2. ");
  CHECK_FALSE(guest.feed().pending);
}

TEST_CASE_METHOD(StoodInFor, "Link: a concession does not wait for a move, and is sent once") {
  move();
  command(concession());
  command(concession());
  CHECK(heard() == "move 2. concede 3. ");
}

TEST_CASE_METHOD(StoodInFor, "Link: a move whose id was used is not sent again") {
  move();
  reconnect();
  send_update(5, true);
  CHECK(heard() == "move 2. ");
  CHECK_FALSE(guest.feed().pending);
}

}  // namespace
}  // namespace othismos
