#include "tests/support/catch.h"
#include "tests/support/requests.h"
#include "tests/support/test_worlds.h"

namespace othismos {
namespace {

// Ann leads the only company, and Bea has offered to help.
struct Helped {
  Helped() {
    ann.ask(plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true));
    REQUIRE(look_in(bea, ann.match()).empty());
    REQUIRE(bea.table.takes_helpers());
    REQUIRE(bea.ask(helping_frame(ann.match())).empty());
    seat = bea.table.your_seat();
  }

  TestServer server;
  TestClient& ann = server.guest("Ann");
  TestClient& bea = server.guest("Bea");
  int seat = 0;
};

TEST_CASE_METHOD(Helped, "A helper keeps the seat through a restart, and is never waited for") {
  server.restart();
  TestClient& back = server.bring_back(bea);
  CHECK(back.table.your_seat() == seat);
  CHECK(back.table.seats(seat).helper());
  CHECK(std::vector(back.update.awaited().begin(), back.update.awaited().end()) == std::vector{0});
}

TEST_CASE_METHOD(Helped, "A campaign waits for its player, though a helper stays") {
  const std::uint64_t before = bea.view.sequence();
  REQUIRE(leave(ann).empty());
  server.wait(600);
  CHECK_FALSE(set_player(bea, 0, wire::HARD_AI).empty());
  CHECK(bea.view.sequence() == before);
}

TEST_CASE_METHOD(Helped, "A helper has no say in a pause") {
  REQUIRE(set_pause(ann, true).empty());
  CHECK(bea.table.paused());
}

TEST_CASE_METHOD(Helped,
                 "A helper who leaves gives up the seat, and may come back with a company") {
  REQUIRE(leave(bea).empty());
  CHECK(ann.table.seats(seat).conceded());
  CHECK(server.bring_back(bea).welcome.matches().empty());
  REQUIRE(bea.ask(join_frame(ann.match())).empty());
  CHECK(bea.table.your_seat() == seat);
  CHECK(bea.update.prompt().has_campaign());
}

TEST_CASE("The AI plays a lent hero's turn as soon as its helper is cut off") {
  TestServer server;
  Bundle bundle = shipped_bundle();
  bundle.files["test.toml"] = world_with_a_wall();
  bundle.files["maps/hamlet.tmx"] = hamlet_map();
  server.edition = load_edition(bundle);
  server.restart();
  wire::MatchOptions options = options_for("coop");
  options.mutable_campaign()->set_world("test");
  TestClient& ann = server.guest("Ann");
  ann.ask(plan_match(options, {{{wire::PERSON}, {}}}, true));
  TestClient& bea = server.guest("Bea");
  REQUIRE(bea.ask(helping_frame(ann.match())).empty());
  wire::Command command;
  *command.mutable_campaign()->mutable_order() = *std::ranges::find(
      ann.update.prompt().campaign().orders(), wire::DayOrder::MARCH, &wire::DayOrder::kind);
  REQUIRE(ann.play(command).empty());
  while (!ann.update.prompt().skirmish().has_turn()) ann.pass();
  command.mutable_campaign()->mutable_lend()->set_unit(
      ann.update.prompt().skirmish().turn().unit());
  command.mutable_campaign()->mutable_lend()->set_seat(bea.table.your_seat());
  REQUIRE(ann.play(command).empty());
  REQUIRE(bea.update.has_prompt());
  bea.hang_up();
  CHECK(ann.update.has_prompt());
}

}  // namespace
}  // namespace othismos
