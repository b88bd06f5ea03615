#include "server/rules/skirmish/conditions.h"
#include "server/rules/town/means.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

const std::string a_guard_at_b = world_text("a-b a-c", "{ pursuer = 'statue', at = ['b'] }");

Land with_final_deaths(const std::vector<Side>& sides = {Side::first}) {
  wire::CampaignOptions options;
  options.set_final_deaths(true);
  return Land(a_guard_at_b, sides, options);
}

void win_at_the_cost_of(Land& land, int hero) {
  land.day("b");
  land.skirmish().units[hero].status = wire::Unit::FALLEN;
  land.settle(0, true);
}

TEST_CASE("A death leaves a scar that goes into every battle, and a temple has its price") {
  Land land(world_text("a-b a-c",
                       "{ pursuer = 'statue', at = ['b'] }, { pursuer = 'statue', at = ['c'] }"));
  const campaign::Tunables& rules = land.state.realm.rules();
  win_at_the_cost_of(land, 1);
  REQUIRE(land.company().heroes[1].scars.size() == 1);
  CHECK(land.company().heroes[0].scars.empty());
  land.day("a");
  const Money before = coins_of(land.company()).total();
  land.day(".");
  CHECK_FALSE(land.company().heroes[1].dead);
  CHECK(before - coins_of(land.company()).total() ==
        (rules.prices.raising * 3).percent(rules.temple_percent));
  land.day("c");
  CHECK(suffers(land.skirmish().units[1], *land.company().heroes[1].scars[0]));
}

TEST_CASE("A death is told with its remedy, unless it is final or the company has woken") {
  const std::string remedy = "is dead, until the company rests at a temple";
  Land won(a_guard_at_b);
  win_at_the_cost_of(won, 1);
  CHECK_THAT(won.told(), Contains(won.company().heroes[1].hero.name + " " + remedy));
  Land buried = with_final_deaths();
  win_at_the_cost_of(buried, 1);
  CHECK_THAT(buried.told(), !Contains(remedy));
  Land woken(a_guard_at_b);
  woken.day("b");
  woken.settle(0, false, true);
  CHECK_THAT(woken.told(), !Contains(remedy));
}

TEST_CASE("A company that is wiped out on the march loses more days than one that stood") {
  Land land(world_text("a-b b-c", "{ pursuer = 'fury', at = ['c'] }"));
  const bool stands = GENERATE(true, false);
  if (stands) land.put(0, 'b');
  land.day(stands ? "." : "b");
  land.state.realm.pursuers[0].wakes = campaign::never;
  land.settle(0, false, true);
  // The day of the battle, and the day of any defeat.
  CHECK(land.state.realm.day == 3 + (stands ? 0 : land.state.realm.rules().convalescence));
  CHECK(land.company_at() == "a");
}

TEST_CASE("A hero who has two scars gets no more") {
  Land land(a_guard_at_b);
  const auto& all = land.state.realm.rules().scars;
  const int had = GENERATE(1, 2);
  land.company().heroes[1].scars.assign(all.begin(), all.begin() + had);
  win_at_the_cost_of(land, 1);
  CHECK(land.company().heroes[1].scars.size() == 2);
}

TEST_CASE("The short campaign loses its share of those days, and they are spent in rest") {
  wire::CampaignOptions options;
  options.set_one_evening(true);
  Land land(world_text("a-b b-c", "{ pursuer = 'fury', at = ['c'] }") + R"(
[quest.near]
world = 'test'
name = 'Near'
art = 'figures/satyr'
main = true
short = true
days = 33
steps = [{ id = 'go', text = 'Go.', at = 'y' }]
[event.near]
world = 'test'
name = 'Near'
art = 'figures/satyr'
text = 'It was near.'
on = 'arrival'
at = ['y']
when = { step = 'near.go' }
choices = [{ text = 'Stay.', then = { text = 'You stay.', finish = 'near' } }]
)",
            {Side::first}, options);
  land.day("b");
  land.state.realm.pursuers[0].wakes = campaign::never;
  land.settle(0, false, true);
  // 33 days are a third of the world's 99.
  CHECK(land.state.realm.day == 3 + land.state.realm.rules().convalescence / 3);

  land.company().laid_up = 2;
  land.company().heroes[1].dead = true;
  land.put(0, 'b');
  land.day("a");
  CHECK_FALSE(land.company().heroes[1].dead);
}

TEST_CASE("Where deaths are final the dead are buried, and their coins go to the living") {
  Land land = with_final_deaths();
  const std::string name = land.company().heroes[1].hero.name;
  const Money before = coins_of(land.company()).total();
  win_at_the_cost_of(land, 1);
  CHECK(land.company().heroes.size() == 3);
  CHECK(land.company().hero(2) == nullptr);
  CHECK(coins_of(land.company()).total() >= before);
  CHECK(land.state.realm.story(Side::first).deeds == std::vector{name + " lies near b."});
}

TEST_CASE("Where deaths are final a wiped-out company is lost, unless an ally stands") {
  Land alone = with_final_deaths();
  alone.day("b");
  alone.settle(0, false, true);
  CHECK(alone.state.realm.result.value().cause() == "None was left to go on.");

  Land allied = with_final_deaths({Side::first, Side::first});
  allied.day("b.");
  allied.settle(0, false, true);
  CHECK_FALSE(allied.state.over());
  CHECK(allied.company().heroes.size() == 1);
}

TEST_CASE("A great foe has the weakness that was learnt, and leaves its relic") {
  Land land(world_text("a-b", "{ pursuer = 'ogre', at = ['b'] }") + R"(
[pursuer.ogre]
name = 'Ogre'
art = 'figures/cyclops'
band = ['satyr', 'asp']
relic = 'labrys'
weakness = { flag = 'wine', condition = 'drunk' }
)");
  const Content& content = land.edition->content;
  const bool learnt = GENERATE(true, false);
  if (learnt) land.state.realm.story(Side::first).flags.insert("wine");
  land.day("b");
  CHECK(suffers(land.skirmish().units[4], content.conditions.at("drunk")) == learnt);
  CHECK_FALSE(suffers(land.skirmish().units[5], content.conditions.at("drunk")));
  land.settle(0, true);
  CHECK(bearer_of(land.company(), content.wares.at("labrys")));
}

}  // namespace
}  // namespace othismos
