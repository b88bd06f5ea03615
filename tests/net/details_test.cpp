#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

std::string ask_details(TestClient& client, int part) {
  wire::ClientFrame frame;
  frame.mutable_get_details()->set_match(client.match());
  frame.mutable_get_details()->set_part(static_cast<wire::GetDetails::Part>(part));
  return client.ask(frame);
}

TEST_CASE_METHOD(Pair,
                 "A connection that asks for brief prompts gets them, and details on request") {
  const TestClient& usual = mover();
  wire::Hello hello = hello_of(usual.welcome.name());
  hello.set_token(usual.welcome.token());
  hello.set_brief_prompts(true);
  TestClient& terse = server.greet(hello);
  REQUIRE(terse.ask(join_frame(usual.match())).empty());
  const wire::TurnPrompt& whole = usual.update.prompt().skirmish().turn();
  const wire::TurnPrompt& brief = terse.update.prompt().skirmish().turn();
  REQUIRE(whole.routes().cells_size() > 1);
  CHECK_FALSE(brief.has_routes());
  CHECK(std::ranges::equal(brief.moves(), whole.moves()));

  REQUIRE(ask_details(terse, wire::GetDetails::MOVES).empty());
  const wire::Details& details = terse.heard.back().details();
  CHECK(details.sequence() == terse.view.sequence());
  CHECK(details.prompt().skirmish().turn().routes().SerializeAsString() ==
        whole.routes().SerializeAsString());
  CHECK(ask_details(terse, 99) == "A prompt has no such part.");
}

TEST_CASE_METHOD(Pair, "Details are only for the player who is prompted") {
  CHECK(ask_details(waiter(), wire::GetDetails::SPELLS) == "You have no prompt.");
  TestClient& watcher = server.guest("Cleo");
  REQUIRE(look_in(watcher, ann.match()).empty());
  CHECK(ask_details(watcher, wire::GetDetails::SPELLS) ==
        "That is for players, and you are watching.");
}

}  // namespace
}  // namespace othismos
