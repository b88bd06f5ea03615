#include "server/rules/campaign/war.h"
#include "server/rules/campaign/paths.h"
#include "tests/harness/files.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

std::string post_at(Land& land, char place) {
  wire::CampaignCommand command;
  command.set_post(land.place(place));
  return land.attempt(0, command);
}

phalanx::State& line_of(Land& land) {
  return std::get<phalanx::State>(land.state.engagements.back().battle);
}

int men_on(Land& land, Side side) {
  return static_cast<int>(std::ranges::count(line_of(land).men, side, &phalanx::Man::side));
}

// The Host sets out on day 2, and is at d that night and at c on day 3.
Land awaiting_the_host(const std::string& orders) {
  Land land(world_at_war());
  for (const char order : orders) land.day({order});
  return land;
}

TEST_CASE("A posted levy does not slow its company, and meets the Host wherever the heroes are") {
  Land land = awaiting_the_host("f..");
  const campaign::Tunables& rules = land.state.realm.rules();
  CHECK(speed_of(land.state.realm, land.company()) == rules.speed);
  REQUIRE(land.battles() == "0 v The Host at f in line");
  CHECK(land.state.engagements.back().spot.place == land.place('c'));
  CHECK(men_on(land, Side::first) == rules.war.militia);

  SECTION("A victory ends the act, and the Host comes back stronger") {
    land.settle(0, true);
    const campaign::Pursuer& host = *host_of(land.state.realm);
    CHECK(land.state.realm.story(Side::first).step_of(land.state.realm.main_quest())->id == "go");
    CHECK(host.wakes == 3 + host.breed->returns);
    CHECK(army_of(host).levy == host.breed->musters.front().levy);
    CHECK(land.company_at() == "f");
  }
  SECTION("A beaten levy falls back on the city, and its company loses nothing") {
    land.settle(0, false);
    CHECK(land.state.realm.station.value().place == land.place('a'));
    CHECK(land.company_at() == "f");
    land.day(".");
    land.day(".");
    REQUIRE(land.battles() == "0 v The Host at f in line");
    land.settle(0, false);
    CHECK(land.company().levy.empty());
    for (int day = 0; day < rules.siege_days; ++day) land.day(".");
    CHECK(land.state.realm.result.value().cause() == "a has fallen.");
  }
}

TEST_CASE("A campaign whose days run out does not say that its city has fallen") {
  Land land(world_at_war());
  land.state.realm.day = land.state.realm.last_day();
  land.day("f");
  CHECK(land.state.realm.result.value().cause() == "Time has run out.");
}

TEST_CASE("Heroes who are at the post stand in the line, and one who falls there is dead") {
  Land land = awaiting_the_host("bc.");
  const int militia = land.state.realm.rules().war.militia;
  REQUIRE(men_on(land, Side::first) == militia + 4);
  phalanx::Man& second = line_of(land).men[militia + 1];
  CHECK(second.who->name == land.company().heroes[1].hero.name);
  for (int hero = 0; hero < 4; ++hero) {
    const bool woman = land.company().heroes[hero].hero.looks.body() == "woman";
    CHECK(line_of(land).men[militia + hero].who->art == (woman ? "figures/woman-hoplite" : ""));
  }
  CHECK(line_of(land).men.back().who->art == "figures/sown-hoplite");
  second.health = 0;
  land.settle(0, true);
  CHECK(land.company().heroes[1].dead);
  CHECK(land.company().heroes[0].wounds == 0);
  CHECK(count(land.company().levy) == militia);
}

TEST_CASE("Men earn names and traits by what they did in the line") {
  Land land = awaiting_the_host("...");
  const campaign::War& war = land.state.realm.rules().war;
  for (campaign::Soldier& man : land.company().levy) man.who.traits.clear();
  const std::string name = land.company().levy[2].who.name;
  line_of(land).men[2].damage_dealt = 20;
  line_of(land).men[3].health = 1;
  line_of(land).men[4].status = wire::Hoplite::FLED;
  land.settle(0, true);
  const auto& levy = land.company().levy;
  CHECK(levy[2].who.traits == std::vector{war.slayer.trait});
  CHECK(has(war.slayer.names, levy[2].who.name.substr(name.size() + 1)));
  CHECK(levy[3].who.traits == std::vector{war.survivor.trait});
  CHECK(levy[4].who.traits == std::vector{war.runner.trait});
  CHECK(levy[5].who.traits.empty());
}

TEST_CASE("The levy can be posted only on the Host's road, and ahead of it") {
  Land land(world_at_war());
  CHECK(post_at(land, 'f') == "The levy can't be there before the Host.");
  land.day(".");
  land.day(".");
  CHECK(post_at(land, 'd') == "The levy can't be there before the Host.");
  REQUIRE(post_at(land, 'b').empty());
  land.day(".");
  CHECK(land.battles().empty());
  land.day(".");
  CHECK(land.state.engagements.back().spot.place == land.place('b'));
}

TEST_CASE("Heroes who meet the Host away from the levy fight only its vanguard") {
  Land land(world_at_war());
  land.put(0, 'd');
  land.day(".");
  land.day(".");
  REQUIRE(land.battles() == "0 v The Host at d");
  land.settle(0, true);
  CHECK(land.state.realm.story(Side::first).step_of(land.state.realm.main_quest())->id == "war");
}

TEST_CASE("An ally's thief may end an act, and the days that he wins count from its end") {
  Land land(
      replaced(world_at_war(), "steps = [{ id = 'war'",
               "steps = [{ id = 'ask', text = 'Ask.', at = 'a', leads = [['p']] }, { id = 'war'") +
          R"(
[quest.p]
world = 'test'
name = 'P'
art = 'figures/satyr'
steps = [{ id = 'do', text = 'Go.', at = 'f' }]
[event.p]
world = 'test'
name = 'P'
art = 'figures/satyr'
text = 'There are their sandals.'
on = 'arrival'
there = true
when = { step = 'p.do' }
choices = [
  { text = 'Steal them.', when = { class = 'thief' }, then = { text = 'Done.', finish = 'p', delay = 3 } },
  { text = 'Leave them.', then = { text = 'Done.', finish = 'p' } },
]
)",
      {Side::first, Side::first});
  for (campaign::Companion& one : land.company(0).heroes)
    one.dead = one.hero.hero_class == wire::THIEF;
  land.day("ff");
  const int today = land.state.realm.day;
  wire::CampaignCommand command;
  command.mutable_vote()->set_event("p");
  command.mutable_vote()->set_choice(0);
  for (const int ally : {0, 1}) REQUIRE(land.attempt(ally, command).empty());
  CHECK(host_of(land.state.realm)->wakes == today + 1 + 3);
}

TEST_CASE("A hero who is far from the line does not die for an ally's namesake") {
  Land land(world_at_war(), {Side::first, Side::first});
  land.company(0).heroes[0].hero.name = land.company(1).heroes[0].hero.name;
  for (const char* orders : {".b", ".c", ".."}) land.day(orders);
  const auto twin = std::ranges::find(line_of(land).men, land.company(1).heroes[0].hero.name,
                                      [](const phalanx::Man& man) { return man.who->name; });
  REQUIRE(twin != line_of(land).men.end());
  twin->health = 0;
  land.settle(1, true);
  CHECK(land.company(1).heroes[0].dead);
  CHECK_FALSE(land.company(0).heroes[0].dead);
}

TEST_CASE("An invader that has no levy passes the posted one with no battle") {
  Land land(replaced(world_at_war(), "pursuer = 'host'", "pursuer = 'horde'") + R"(
[pursuer.horde]
name = 'Horde'
art = 'figures/satyr'
band = ['satyr']
speed = 4
invades = true
returns = 9
)");
  for (const char* order : {"f", ".", "."}) land.day(order);
  CHECK(land.pursuer_at() == "c");
  CHECK(land.battles().empty());
}

}  // namespace
}  // namespace othismos
