#include <fmt/format.h>

#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

// The names of the frames that repeat the id.
std::vector<std::string> answers_with(const TestClient& client, std::uint64_t id) {
  std::vector<std::string> kinds;
  for (const wire::ServerFrame& frame : client.heard) {
    if (frame.request() == id)
      kinds.push_back(
          wire::ServerFrame::descriptor()->FindFieldByNumber(frame.kind_case())->name());
  }
  return kinds;
}

TEST_CASE("What a request brings its sender repeats its id, and nothing else does") {
  Pair pair({}, "cards");
  pair.mover().pass();
  std::uint64_t id = 0;
  const auto ask = [&](wire::ClientFrame frame) {
    frame.set_request(++id);
    pair.ann.ask(frame);
    CHECK(answers_with(pair.bea, id).empty());
    return fmt::to_string(fmt::join(answers_with(pair.ann, id), " "));
  };
  const std::string match = pair.ann.match();
  CHECK(ask(listing_frame()) == "listing");
  CHECK(ask(join_frame(match)) == "table update");
  CHECK(ask(join_frame("none")) == "refused");
  pair.bea.play(concession());
  CHECK(answers_with(pair.ann, id).size() == 1);
  CHECK(ask(replay_frame(match)) == "replay");
  wire::ClientFrame frame;
  frame.mutable_set_password()->set_password("molon labe");
  CHECK(ask(frame) == "notice");
  frame.mutable_leave_match()->set_match(match);
  CHECK(ask(frame) == "done");
  frame.Clear();
  CHECK(ask(frame) == "refused");
}

TEST_CASE("The answer to a greeting repeats its id") {
  TestServer server;
  set_password(server.guest("Ann"), "molon labe");
  const auto [password, answer] = GENERATE(table<std::string, std::string>(
      {{"", "welcome"}, {"molon labe", "welcome"}, {"a bad guess", "farewell"}}));
  wire::ClientFrame frame;
  *frame.mutable_hello() = hello_of("Ann", password);
  frame.mutable_hello()->set_protocol(wire::protocol_version);
  frame.set_request(7);
  TestClient& client = server.connect();
  client.ask(frame);
  CHECK(answers_with(client, 7) == std::vector{answer});
}

}  // namespace
}  // namespace othismos
