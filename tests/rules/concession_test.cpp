#include "client/link/plans.h"
#include "server/modes/activity.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

TEST_CASE("A second concession is refused in every mode, even by a restored match") {
  const std::string mode = GENERATE("skirmish", "phalanx", "cards", "coop", "versus");
  CAPTURE(mode);
  stored::Match record;
  *record.mutable_options() = options_for(mode);
  // An ally plays on, where the mode allows one.
  record.add_seats();
  if (mode != "cards") record.add_seats();
  if (mode != "coop") record.add_seats()->set_side(1);
  seat_the_world(record);
  const Content& content = shipped_edition()->content;
  const Mode& kind = mode_of(record.options());
  SecretDice dice = SecretDice::seeded(1);
  Cues cues;
  const auto before = kind.start(content, record, Parties(record.seats_size()), dice, cues);
  REQUIRE_FALSE(before->check({0}, concession()));

  const auto after = before->apply({0}, concession(), dice, cues);
  CHECK(after->over() == (mode == "cards"));
  CHECK(after->check({0}, concession()));
  std::array<stored::Entry, 1> journal;
  after->record(nullptr, journal[0]);
  CHECK(kind.restore(content, journal)->check({0}, concession()));
}

TEST_CASE("A company that was defeated may concede, once") {
  Land land(world_text("a-b", ""), {Side::first, Side::second, Side::second});
  land.company(1).out = true;
  land.play({1}, concession());
  CHECK(reason_of(check(land.state, {1}, concession())) == "You have conceded.");
}

}  // namespace
}  // namespace othismos
