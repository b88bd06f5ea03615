#include "server/rules/skirmish/intents.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/skirmish/turn_order.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

// The first of two allies has come on a hardy guard at b, and the other has gone to `second`.
Land one_ally_fighting(char second) {
  Land land(world_text("a-b a-c", "{ pursuer = 'wall', at = ['b'] }") +
                "[pursuer.wall]\nname = 'wall'\nart = 'figures/talos'\nband = "
                "['witness']\nexperience = 800",
            {Side::first, Side::first});
  land.day({'b', second});
  land.skirmish().units.back().health = 5000;
  while (!land.skirmish().course.turn || land.skirmish().active().side() != Side::first)
    land.fight_on();
  return land;
}

std::string come_to_aid(Land& land) {
  wire::CampaignCommand command;
  command.set_aid(land.state.engagements.back().number);
  return land.attempt(1, command);
}

int heroes_fielded(Land& land) {
  return static_cast<int>(
      std::ranges::count_if(land.skirmish().units, [](auto& unit) { return unit.hero(); }));
}

TEST_CASE("An order can be taken back until the day ends") {
  Land land(world_text("a-b a-c", ""), {Side::first, Side::first});
  wire::CampaignCommand recall;
  recall.mutable_recall();
  CHECK(land.attempt(0, recall) == "There is no order to take back.");
  land.play({0}, land.order(0, 'b'));
  REQUIRE(land.attempt(0, recall).empty());
  land.day("c.");
  CHECK(land.company_at() == "c");
}

TEST_CASE("An ally one route away comes into the battle after some turns, and shares in it") {
  Land land = one_ally_fighting('.');
  const int due = land.skirmish().course.turns + land.state.realm.rules().aid_turns;
  REQUIRE(come_to_aid(land).empty());
  while (land.skirmish().course.turns < due) {
    REQUIRE(heroes_fielded(land) == 3);
    land.fight_on();
  }
  REQUIRE(heroes_fielded(land) == 6);
  land.skirmish().units.back().health -= 4;
  const int before = land.company(1).heroes[2].hero.experience;
  land.settle(0, true);
  CHECK(land.company_at(1) == "b");
  CHECK(land.company(1).heroes[2].wounds == 4);
  // The whole bounty: a second company costs nobody any of it.
  CHECK(land.company(1).heroes[2].hero.experience == before + 800);
}

TEST_CASE("An ally two routes away can't come, but can be lent a hero") {
  Land land = one_ally_fighting('c');
  CHECK(come_to_aid(land) == "Your company can't get to that battle.");
  const skirmish::UnitId lent = land.skirmish().active().id;
  wire::CampaignCommand loan;
  loan.mutable_lend()->set_unit(lent.value);
  loan.mutable_lend()->set_seat(2);
  CHECK(land.attempt(0, loan) == "Only an ally who has no battle can be lent a hero.");
  loan.mutable_lend()->set_seat(1);
  REQUIRE(land.attempt(0, loan).empty());
  CHECK_FALSE(awaits(land.state, {0}));
  CHECK(prompt_for(land.state, {1}).skirmish().turn().unit() == lent.value);
  land.fight_on();
  land.skirmish().unit(lent).health = 1;
  const int full = land.skirmish().unit(lent).figures().max_health;
  land.settle(0, true);
  CHECK(land.company(0).heroes[lent.value].wounds == full - 1);
  CHECK(land.company_at(1) == "c");
}

TEST_CASE("Allies whose turns come together plan at once, and the plan waits for its turn") {
  Land land(world_text("a-b", "{ pursuer = 'statue', at = ['b'] }"), {Side::first, Side::first});
  land.day("bb");
  while (!land.skirmish().course.turn) land.fight_on();
  skirmish::State& battle = land.skirmish();
  // The first ally's hero has the turn, and the second's comes next.
  for (skirmish::Unit& unit : battle.units) unit.surprised = false;
  battle.course.turn = skirmish::Turn{{{0}}};
  std::ranges::fill(battle.course.buckets, 0);
  const bool together = GENERATE(true, false);
  battle.course.buckets[together ? 3 : 6] = 60;
  wire::Prompt ahead;
  offer_ahead(battle, {1}, ahead);
  wire::Command plan;
  wire::SkirmishCommand& order = *plan.mutable_skirmish()->mutable_plan()->mutable_order();
  order.mutable_defend();
  REQUIRE(ahead.has_skirmish() == together);
  REQUIRE(check(land.state, {1}, plan).has_value() != together);
  if (!together) return;

  CHECK(ahead.skirmish().turn().unit() == 3);
  const bool spoilt = GENERATE(false, true);
  if (spoilt) order.mutable_move()->set_cell(ahead.skirmish().turn().moves(0));
  land.play({1}, plan);
  CHECK_FALSE(battle.units[3].defending);
  if (spoilt) battle.units[1].tile = battle.map().tile(order.move().cell());
  wire::Command end;
  end.mutable_skirmish()->mutable_end_turn();
  land.play({0}, end);
  CHECK(battle.units[3].defending != spoilt);
  CHECK(awaits(land.state, {1}) == spoilt);
  CHECK(battle.course.intents.empty());
}

}  // namespace
}  // namespace othismos
