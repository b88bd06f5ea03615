// A signature is a hash of every cue of some seeded matches. These prove that a change to the
// machinery changed no play: only a change to the rules, the AI or the content may alter them.

#include "client/link/plans.h"
#include "server/tools/simulate.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

std::string signature_of(const wire::MatchOptions& options, int matches, int allies = 1) {
  const Tactics normal = parse_tactics("normal");
  return simulate(shipped_edition(), {options, matches, 14, normal, normal, allies}).signature;
}

TEST_CASE("Seeded skirmishes keep their signatures") {
  wire::MatchOptions options = options_for("skirmish");
  CHECK(signature_of(options, 8) == "82991f74fb9bb34b");
  options.mutable_skirmish()->set_monsters(true);
  CHECK(signature_of(options, 8, 2) == "cd1145f37ac6572d");
}

TEST_CASE("Seeded phalanx battles and card games keep their signatures") {
  CHECK(signature_of(options_for("phalanx"), 8) == "4aecf4fd523f1115");
  CHECK(signature_of(options_for("cards"), 8) == "b127a8540d6baec8");
}

TEST_CASE("Seeded campaigns keep their signatures") {
  CHECK(signature_of(options_for("coop"), 3) == "da5d103b440fe112");
  wire::MatchOptions options = options_for("versus");
  CHECK(signature_of(options, 3) == "c2b0d623b65e9bdc");
  options.mutable_campaign()->set_goal(wire::CampaignOptions::HUNT);
  CHECK(signature_of(options, 3) == "6af735f9c206c5b6");
}

}  // namespace
}  // namespace othismos
