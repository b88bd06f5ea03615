#include "client/link/plans.h"
#include "server/ai/campaign/choose.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/intents.h"
#include "server/rules/skirmish/muster.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/skirmish/turn_order.h"
#include "server/store/campaign_codec.h"
#include "tests/support/land.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

// The first of two allies has come on a hardy guard at b, and the other has gone to `second`.
Land one_ally_fighting(char second, const std::string& world = world_with_a_wall()) {
  Land land(world, {Side::first, Side::first});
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

int heroes_fielded(Land& land) { return heroes_fielded(land.skirmish(), Side::first); }

wire::CampaignCommand loan_of(skirmish::UnitId unit, Seat borrower) {
  wire::CampaignCommand loan;
  loan.mutable_lend()->set_unit(unit.value);
  loan.mutable_lend()->set_seat(borrower.value);
  return loan;
}

wire::Command offer_of_help() {
  wire::Command command;
  command.mutable_campaign()->mutable_enlist()->set_helper(true);
  return command;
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
  CHECK(land.attempt(0, loan_of(lent, {2})) ==
        "Only an ally who has no battle can be lent a hero.");
  REQUIRE(land.attempt(0, loan_of(lent, {1})).empty());
  CHECK_FALSE(awaits(land.state, {0}));
  CHECK(prompt_for(land.state, {1}).skirmish().turn().unit() == lent.value);
  land.fight_on();
  land.skirmish().unit(lent).health = 1;
  const int full = land.skirmish().unit(lent).figures().max_health;
  land.settle(0, true);
  CHECK(land.company(0).heroes[lent.value].wounds == full - 1);
  CHECK(land.company_at(1) == "c");
}

TEST_CASE("An ally who comes late to a break-out raises its goal, and clients are told") {
  Land land = one_ally_fighting('.', world_with_a_wall("objective = 'escape'"));
  // Half of the heroes, rounded up.
  REQUIRE(goal_of(land.skirmish()) == 2);
  REQUIRE(come_to_aid(land).empty());
  land.state.engagements.back().coming.at({1}) = 0;
  const campaign::State before = land.state;
  MatchView view = view_of(before, Side::first);
  wire::Command end;
  end.mutable_skirmish()->mutable_end_turn();
  land.play({0}, end);
  REQUIRE(goal_of(land.skirmish()) == 3);
  view.patch(update_for(&before, land.state, Side::first));
  CHECK(view == view_of(land.state, Side::first));
}

TEST_CASE("One who goes home hands a borrowed hero back") {
  Land land = one_ally_fighting('c');
  const Seat borrower{GENERATE(1, 3)};
  if (borrower.value == 3) land.play(borrower, offer_of_help());
  const skirmish::UnitId lent = land.skirmish().active().id;
  REQUIRE(land.attempt(0, loan_of(lent, borrower)).empty());
  REQUIRE(awaits(land.state, borrower));
  land.play(borrower, concession());
  CHECK(land.skirmish().unit(lent).standing());
  CHECK(prompt_for(land.state, {0}).skirmish().turn().unit() == lent.value);
  CHECK(land.attempt(0, loan_of(lent, borrower)) ==
        "Only an ally who has no battle can be lent a hero.");
}

TEST_CASE("A helper has no company, is stored, and is lent one hero by the AI") {
  Land land = one_ally_fighting('c');
  const Seat helper{3};
  land.play(helper, offer_of_help());
  CHECK(land.state.realm.companies.size() == 2);
  CHECK_FALSE(awaits(land.state, helper));
  campaign::State stored;
  fold_into(stored, land.edition->content, nullptr, land.state);
  CHECK(stored == land.state);

  for (int command = 0; command < 40; ++command) {
    const Seat seat{awaits(land.state, {0}) ? 0 : awaits(land.state, helper) ? 3 : 2};
    land.play(seat, choose(land.state, seat, {}, land.dice));
  }
  CHECK(std::ranges::count_if(land.skirmish().units,
                              [&](auto& unit) { return unit.who->seat == helper; }) == 1);
}

TEST_CASE("A campaign takes four helpers, and versus takes none") {
  Land land(world_text("a-b", ""));
  for (const int seat : {2, 3, 4, 5}) land.play({seat}, offer_of_help());
  CHECK(reason_of(check(land.state, {6}, offer_of_help())) ==
        "The campaign has no room for another helper.");
  CHECK(reason_of(check(land.state, {2}, Land::enlistment())) ==
        "You are in the campaign already.");
  land.day("b");
  CHECK(land.state.realm.day == 2);
  CHECK(
      check(Land(world_text("a-b", ""), {Side::first, Side::second}).state, {3}, offer_of_help()));
}

TEST_CASE("Monsters are the bolder for each two heroes more than one company has") {
  const auto [companies, mood] = GENERATE(
      table<int, std::string>({{1, ""}, {2, "emboldened"}, {3, "emboldened"}, {4, "glorying"}}));
  Land land(world_with_a_wall(), std::vector(companies, Side::first));
  land.day(std::string(companies, 'b'));
  const auto& moods = land.skirmish().setup.moods;
  CHECK((moods.empty() ? "" : moods.back().condition->id) == mood);
  CHECK(land.skirmish().units.at(heroes_fielded(land)).who->name == "Old Doorpost");
}

TEST_CASE("However many of a kind come on, each has a name of its own") {
  Land land = one_ally_fighting('c');
  const Creature* asp = &land.edition->content.creatures.at("asp");
  field_band(land.skirmish(), {2}, std::vector(14, asp));
  CHECK(land.skirmish().units.back().who->name == asp->name + " XIV");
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
  const int turns_before = battle.units[3].turns;
  if (spoilt) battle.units[1].tile = battle.map().tile(order.move().cell());
  wire::Command end;
  end.mutable_skirmish()->mutable_end_turn();
  land.play({0}, end);
  // Not by whether it is defending now: it may be so quick that its next turn has come.
  const bool defended = std::ranges::any_of(land.cues, [](const wire::Cue& cue) {
    return cue.skirmish().has_defended() && cue.skirmish().defended().unit() == 3;
  });
  CHECK(defended != spoilt);
  CHECK(battle.units[3].turns == turns_before + (spoilt ? 0 : 1));
  if (spoilt) CHECK(awaits(land.state, {1}));
  CHECK(battle.course.intents.empty());
}

TEST_CASE("A hero for whom a battle had no room is not mistaken for an ally's of the same number") {
  // In a battle from database 1 nobody is marked as benched, so only their names tell them apart.
  const bool marked = GENERATE(true, false);
  Land land(world_with_a_wall(), {Side::first, Side::first, Side::first});
  for (int index = 0; index < 3; ++index) {
    std::vector<campaign::Companion>& heroes = land.company(index).heroes;
    heroes.resize(3, heroes.front());
    for (int place = 0; place < 3; ++place) {
      heroes[place].hero.id = {place + 1};
      heroes[place].hero.name = std::to_string(marked ? place : 10 * index + place);
    }
  }
  // Nine are too many, so each fields two. The first's third stays out, and the second's leads.
  std::swap(land.company(1).heroes[0], land.company(1).heroes[2]);
  land.day("bbb");
  REQUIRE(heroes_fielded(land) == 6);
  campaign::State stored;
  fold_into(stored, land.edition->content, nullptr, land.state);
  CHECK(stored == land.state);
  if (!marked) land.company(0).heroes[2].benched = false;
  land.skirmish().units[2].health -= 3;
  land.settle(0, true);
  CHECK(land.company(0).heroes[2].hero.name == "2");
  CHECK(land.company(0).heroes[2].wounds == 0);
  CHECK(land.company(1).heroes[0].wounds == 3);
  CHECK_FALSE(land.company(0).heroes[2].benched);
}

}  // namespace
}  // namespace othismos
