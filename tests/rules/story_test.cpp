#include "client/link/world_view.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/day.h"
#include "server/rules/story/events.h"
#include "server/rules/story/quests.h"
#include "server/rules/town/means.h"
#include "shared/answers.h"
#include "tests/harness/files.h"
#include "tests/support/board.h"
#include "tests/support/catch.h"
#include "tests/support/land.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

// It is told on arrival at b, unless `terms` say otherwise.
std::string event_text(const std::string& id, const std::string& choices,
                       const std::string& terms = "on = 'arrival'\nat = ['b']") {
  return fmt::format(
      "[event.{}]\nworld = 'test'\nname = 'E'\nart = 'figures/satyr'\ntext = 'Well?'\n{}\nchoices "
      "= [{}]\n",
      id, terms, choices);
}

std::string choice_of(const std::string& effects) {
  return fmt::format("{{ text = 'Do.', then = {{ text = 'Done.', {} }} }},", effects);
}

std::string vote(Land& land, int company, std::optional<int> choice) {
  wire::CampaignCommand command;
  const campaign::Council* council = land.state.realm.council_of({company});
  command.mutable_vote()->set_event(council ? council->event->id : "");
  if (choice) command.mutable_vote()->set_choice(*choice);
  return land.attempt(company, command);
}

const campaign::Story& story_of(const Land& land) { return land.state.realm.story(Side::first); }

const std::string left_or_right =
    world_text("a-b", "") +
    event_text("fork", choice_of("flag = 'left'") + choice_of("flag = 'right'"));

TEST_CASE("Allies vote: most votes win, and a tie goes to the one whom it befell") {
  using Votes = std::array<std::optional<int>, 3>;
  const auto [votes, way] = GENERATE(table<Votes, std::string>(
      {{{0, 1, 1}, "right"}, {{0, 1, {}}, "left"}, {{1, 0, {}}, "right"}, {{0, {}, {}}, "left"}}));
  Land land(left_or_right, {Side::first, Side::first, Side::first});
  land.day("bbb");
  CHECK_THAT(vote(land, 0, std::nullopt), Contains("must choose"));
  CHECK_THAT(vote(land, 0, 2), Contains("no such choice"));
  for (const int company : {2, 1, 0}) {
    CHECK(story_of(land).flags.empty());
    CHECK(vote(land, company, votes[company]).empty());
    CHECK_THAT(vote(land, company, 0), Contains("not yours to decide"));
  }
  CHECK(story_of(land).flags == std::set{way});
}

TEST_CASE("An event is told once, and to nobody on the other side") {
  Land land(left_or_right, {Side::first, Side::second});
  land.day("b.");
  CHECK(WorldView(view_of(land.state, Side::first)).dilemmas.size() == 1);
  CHECK(WorldView(view_of(land.state, Side::second)).dilemmas.empty());
  CHECK_THAT(land.attempt(0, land.order(0, '.').campaign()), Contains("something to decide"));
  vote(land, 0, 0);
  land.day("a.");
  land.day("b.");
  CHECK(land.state.realm.councils.empty());
  CHECK(WorldView(view_of(land.state, Side::second)).notes.empty());
}

TEST_CASE("A choice shows its odds but not its outcome, and the die keeps to them") {
  Land land(world_text("a-b", "") +
            event_text("lift",
                       "{ text = 'Lift.', check = 'strength', modifier = -6, "
                       "then = { text = 'Up it goes.', flag = 'up' }, otherwise = { text = 'No.', "
                       "flag = 'down' } }"));
  land.day("b");
  const int needed = land.company().best_at(Ability::strength).score(Ability::strength) - 6;
  const wire::Dilemma shown = WorldView(view_of(land.state, Side::first)).dilemmas.at(0);
  CHECK(std::cmp_equal(shown.choices(0).odds().ways(), needed));
  CHECK(shown.choices(0).odds().out_of() == 20);
  CHECK_THAT(shown.DebugString(), !Contains("Up it goes"));

  const int over = GENERATE(0, 1);
  ScriptedDice dice({needed + over});
  campaign::apply({land.state, dice, land.cues}, {0},
                  answers_to(prompt_for(land.state, {0}))[0][0]);
  CHECK(story_of(land).flags.contains(over == 0 ? "up" : "down"));
}

TEST_CASE("A choice that can't be paid for is closed") {
  Land land(world_text("a-b", "") +
            event_text("toll", choice_of("pay = '5000 gp'") + choice_of("wounds = 1")));
  land.day("b");
  CHECK_THAT(vote(land, 0, 0), Contains("short"));
  CHECK(vote(land, 0, 1).empty());
}

TEST_CASE("Consequences last: a route, a pursuer, a hero, recruits, a trait and a bond") {
  Land land(
      world_text("a-b b-c:4:track:hidden a-c c-d d-e",
                 "{ pursuer = 'fury', at = ['e'], dormant = true }") +
      event_text(
          "one",
          choice_of(
              "route = ['b', 'c'], rouse = 'fury', hero = 'erinna', recruits = 2, next = 'two'")) +
      event_text("two",
                 "{ text = 'Do.', when = { levy = 2 }, then = { text = 'Done.', trait = 'stoic', "
                 "bond = 'friends' } }," +
                     choice_of("wounds = 1"),
                 "on = 'sequel'"));
  land.day("b");
  CHECK(check(land.state, {0}, land.order(0, 'c')));
  vote(land, 0, 0);
  for (campaign::Soldier& man : land.company().levy) {
    man.who.traits.clear();
    man.who.ties.clear();
  }
  vote(land, 0, 0);
  land.day("c");
  land.day(".");
  const auto& levy = land.company().levy;
  REQUIRE(levy.size() == 2);
  CHECK(levy[0].who.traits.size() + levy[1].who.traits.size() == 1);
  CHECK(levy[0].who.ties.at(0).bond->id == "friends");
  CHECK(land.company().heroes.back().hero.name == "Erinna");
  CHECK(land.pursuer_at() != "e");
}

TEST_CASE("A lost escort says that its ward lives and that it can be tried again") {
  Land land(world_text("a-b", "") + event_text("clerk", choice_of("fight = 'hushers'")));
  land.day("b");
  vote(land, 0, 0);
  land.settle(0, false, true);
  CHECK_THAT(land.told(),
             Contains("Witness was only stunned. E: you may come back and try again."));
}

TEST_CASE("An event's fight leads to its sequel if it is won, and is told again if it is lost") {
  Land land(world_text("a-b", "") +
            event_text("brawl", choice_of("fight = 'statue', next = 'prize'")) +
            event_text("prize", choice_of("coins = '1 gp'"), "on = 'sequel'"));
  land.day("b");
  vote(land, 0, 0);
  CHECK(land.battles() == "0 v statue at b");
  const bool wins = GENERATE(true, false);
  land.settle(0, wins);
  if (!wins) land.day("b");
  CHECK(land.state.realm.councils.at(0).event->id == (wins ? "prize" : "brawl"));
}

TEST_CASE("check finds steps that dangle or can't be reached, and flags that nothing sets") {
  const std::string quest = world_text("a-b", "") +
                            "[quest.q]\nworld = 'test'\nname = 'Q'\nart = 'figures/satyr'\nsteps = "
                            "[{ id = 'one', text = 'One.', at = 'b' }]\n";
  const std::string opening = event_text("open", choice_of("step = 'q.one'"));
  const std::string ending =
      event_text("end", choice_of("finish = 'q'"), "on = 'rest'\nwhen = { step = 'q.one' }");
  CHECK_NOTHROW(Land(quest + opening + ending));
  CHECK_THROWS_WITH(Land(quest + opening), Contains("test.toml:") && Contains("q.one dangles"));
  CHECK_THROWS_WITH(Land(quest + ending), Contains("q.one can't be reached"));
  CHECK_THROWS_WITH(Land(quest + replaced(opening, "q.one", "q.two") + ending), Contains("two"));
  CHECK_THROWS_WITH(
      Land(world_text("a-b", "") +
           event_text("e", choice_of("wounds = 1"), "on = 'rest'\nwhen = { flag = 'typo' }")),
      Contains("nothing can set the flag"));
}

// A rich company in Hellas that is carried from place to place, and wins every fight.
struct Pilgrimage : Land {
  Pilgrimage() : Land(world_text("a-b", "")) {}

  void set_out(int seed) {
    wire::CampaignOptions options;
    options.set_world("greece");
    options.set_one_evening(seed == 0);
    dice = SecretDice::seeded(seed);
    cues.clear();
    state = campaign::muster(edition->content, options, {{}}, {1}, dice, cues);
    // Each ready-made hero has a quest, so each takes a turn in the company.
    const auto& ready = edition->content.heroes;
    for (int index = 0; index < 2; ++index) {
      Hero& hero = company().heroes[index].hero;
      const HeroId id = hero.id;
      hero = std::next(ready.begin(), (2 * seed + index) % count(ready))->second.hero;
      hero.id = id;
    }
    company().heroes.front().hero.purse.receive(worth(1000, Coin::gold));
    for (campaign::Pursuer& one : state.realm.pursuers) one.wakes = campaign::never;
  }

  // Does all there is to do there, choosing by chance.
  void call_at(int place) {
    const campaign::Play play{state, dice, cues};
    campaign::Realm& realm = state.realm;
    company().spot = {place};
    company().visiting.reset();
    company().indoors = nullptr;
    company().conduct = dice.pick(2) == 0 ? wire::DayOrder::MARCH : wire::DayOrder::REST;
    for (const auto& [id, breed] : realm.content->breeds)
      realm.story(Side::first).beaten.insert(id);
    advance_quests(play, true);
    for (campaign::Pursuer& one : realm.pursuers) one.wakes = campaign::never;
    carry_on(play);
    answer_all();
    for (int fixture = 0; fixture < count(realm.place(place).fixtures); ++fixture) {
      const campaign::Town* room = company().indoors = realm.place(place).rooms[fixture];
      if (const campaign::Town* town = room ? room : realm.town({place}))
        company().tile = town->map->gate.value();
      wire::CampaignCommand command;
      command.mutable_town()->set_visit(fixture);
      attempt(0, command);
      answer_all();
    }
  }

  void answer_all() {
    while (!state.over() && (state.engaged({0}) || !state.realm.councils.empty())) {
      if (state.engaged({0})) {
        settle(0, true);
      } else {
        const auto votes = answers_to(prompt_for(state, {0})).at(0);
        play({0}, votes[dice.pick(count(votes))]);
      }
    }
  }
};

TEST_CASE("Every quest of Hellas can be finished") {
  std::set<std::string> left;
  for (const auto& [id, quest] : shipped_edition()->content.quests) {
    if (quest.world->id == "greece") left.insert(id);
  }
  REQUIRE_FALSE(left.empty());
  Pilgrimage land;
  for (int seed = 0; seed < 120 && !left.empty(); ++seed) {
    land.set_out(seed);
    const campaign::Realm& realm = land.state.realm;
    for (int round = 0; round < 12 && !land.state.over(); ++round, land.state.realm.day += 8) {
      for (int place = 0; place < count(realm.world->places) && !land.state.over(); ++place)
        land.call_at(place);
    }
    std::erase_if(left,
                  [&](auto& id) { return story_of(land).finished(realm.content->quests.at(id)); });
  }
  CAPTURE(left);
  CHECK(left.empty());
}

}  // namespace
}  // namespace othismos
