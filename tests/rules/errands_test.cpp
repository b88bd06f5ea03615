#include "server/rules/skirmish/errands.h"
#include "server/rules/skirmish/turns.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

Land set_battle(const std::string& keys) {
  Land land(world_text("a-b", "{ pursuer = 'gang', at = ['b'] }") + R"(
[pursuer.gang]
name = 'Gang'
art = 'figures/satyr'
band = ['satyr', 'kobalos']
battles = { attacking = 'job' }
[battle.job]
name = 'Job'
)" + keys);
  land.day("b");
  return land;
}

// Gives the unit a turn on that tile, and the command.
void have_it(Land& land, int unit, Tile tile, const wire::Command& command) {
  while (!land.skirmish().course.turn) land.fight_on();
  land.skirmish().units[unit].tile = tile;
  land.skirmish().course.turn = skirmish::Turn{{{unit}}};
  land.play({0}, command);
}

wire::Command running() {
  wire::Command command;
  command.mutable_skirmish()->mutable_run();
  return command;
}

bool job_is_done(const Land& land) {
  return land.state.realm.story(Side::first).beaten.contains("gang");
}

TEST_CASE("An escort is won when the ward gets out, and lost when the ward falls") {
  Land land = set_battle("objective = 'escort'\nward = 'witness'");
  const Tile exit = land.skirmish().map().exits.front();
  REQUIRE(runner_of(land.skirmish())->id.value == 4);
  have_it(land, 0, exit, running());
  REQUIRE_FALSE(land.battles().empty());
  if (GENERATE(true, false)) {
    have_it(land, 4, exit, running());
    CHECK(job_is_done(land));
  } else {
    land.skirmish().units[4].status = wire::Unit::FALLEN;
    carry_on(skirmish::Play{land.skirmish(), land.dice, land.cues});
    CHECK(land.skirmish().course.result.value().winner == Side::second);
  }
}

TEST_CASE("A theft is won by taking the prize and running out with it") {
  Land land = set_battle("objective = 'steal'\nburden = 'laden'");
  const Tile exit = land.skirmish().map().exits.front();
  const Tile prize = prize_of(land.skirmish()).value();
  wire::Command end;
  end.mutable_skirmish()->mutable_end_turn();
  have_it(land, 0, prize, end);
  CHECK_FALSE(prize_of(land.skirmish()));
  land.skirmish().units[0].status = wire::Unit::FALLEN;
  REQUIRE(prize_of(land.skirmish()) == prize);
  have_it(land, 1, prize, end);
  have_it(land, 2, exit, running());
  CHECK_FALSE(job_is_done(land));
  have_it(land, 1, exit, running());
  CHECK(job_is_done(land));
}

TEST_CASE("In an ambush the company has its stakes, and the enemy is surprised on all but a six") {
  Land land = set_battle("objective = 'slay'\nambush = true");
  CHECK(land.skirmish().setup.works);
  int rolls = 0;
  for (const wire::Cue& cue : land.cues) {
    const auto& rolled = cue.skirmish().surprise_rolled();
    if (!cue.skirmish().has_surprise_rolled()) continue;
    ++rolls;
    CHECK(rolled.surprised() == (rolled.side() == 1 && rolled.roll() < 6));
  }
  CHECK(rolls == 2);
}

}  // namespace
}  // namespace othismos
