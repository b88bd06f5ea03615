#include "server/ai/campaign/choose.h"
#include "server/rules/campaign/aftermath.h"
#include "server/rules/campaign/day.h"
#include "server/rules/story/cast.h"
#include "server/rules/story/quests.h"
#include "server/rules/story/view.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

std::string lead_named(char id, const std::string& step) {
  return fmt::format(R"(
[quest.{0}]
world = 'test'
name = '{0}'
art = 'figures/satyr'
steps = [{{ id = 'do', text = 'Go to {{here}}.', {1} }}]
[event.{0}]
world = 'test'
name = '{0}'
art = 'figures/satyr'
text = '{{leader}} is at {{here}}, and {{mage}} reads {{this}}.'
on = 'arrival'
there = true
when = {{ step = '{0}.do' }}
[[event.{0}.choices]]
text = 'Do it.'
then = {{ text = 'Done.', finish = '{0}', remembered = '{{leader}} did {0}.', allies = {{ men = 2, trait = 'spartan', training = 4 }} }}
)",
                     id, step);
}

Land dealt_by(std::uint32_t seed) {
  wire::CampaignOptions options;
  options.set_seed(seed);
  return Land(with_steps(world_text("a-b:2 a-c:2 b-c:2 a-d:2", ""),
                         "{ id = 'ask', text = 'Ask.', at = 'a', leads = [['p', 'q'], ['r']] }") +
                  lead_named('p', "at = 'b'") + lead_named('q', "at = 'b'") +
                  lead_named('r', "at = ['c', 'd'], guard = 'statue'"),
              {Side::first}, options);
}

std::string deal_in(const Land& land) {
  std::string deal;
  for (const campaign::QuestStep step : open_steps(land.state.realm, Side::first))
    deal += step.quest->main
                ? ""
                : step.quest->id + land.state.realm.place(place_dealt(land.state.realm, step)).id;
  return deal;
}

void agree(Land& land) {
  wire::CampaignCommand command;
  command.mutable_vote()->set_event(land.state.realm.councils.at(0).event->id);
  command.mutable_vote()->set_choice(0);
  REQUIRE(land.attempt(0, command).empty());
}

TEST_CASE("A seed deals one lead of each list, and its place, the same each time") {
  std::set<std::string> deals;
  for (std::uint32_t seed = 1; seed <= 12; ++seed) deals.insert(deal_in(dealt_by(seed)));
  CHECK(deals == std::set<std::string>{"pbrc", "pbrd", "qbrc", "qbrd"});
  const Land land = dealt_by(7);
  CHECK(land.state.realm == [&] {
    wire::CampaignOptions options;
    options.set_world("test");
    options.set_seed(7);
    SecretDice other_dice = SecretDice::seeded(99);
    Cues cues;
    return campaign::muster(land.edition->content, options, {{}}, {1}, other_dice, cues).realm;
  }());
}

TEST_CASE("Leads are taken in any order, and the quest goes on when all are finished") {
  Land land = dealt_by(3);
  const char lair = deal_in(land).back();
  const auto step = [&] {
    return land.state.realm.story(Side::first).step_of(land.state.realm.main_quest())->id;
  };
  for (const char place : GENERATE(true, false) ? std::string{'b', lair} : std::string{lair, 'b'}) {
    CHECK(step() == "ask");
    land.put(0, 'a');
    land.day({place});
    if (place == lair) land.settle(0, true);
    CHECK(show_dilemma(land.state.realm, land.state.realm.councils.at(0)).text() ==
          fmt::format("Brasidas is at {}, and Medeia reads {{this}}.", place));
    agree(land);
  }
  CHECK(step() == "go");
  REQUIRE(land.company().levy.size() == 4);
  CHECK(land.company().levy[3].who.traits.at(0)->id == "spartan");
  land.put(0, 'z');
  carry_on(campaign::Play{land.state, land.dice, land.cues});
  agree(land);
  CHECK_THAT(land.state.realm.result.value().epilogue(),
             StartsWith("All is well.") && Contains("Brasidas did r."));
}

TEST_CASE("Braces in a hero's name stay as they are") {
  CHECK(campaign::with_cast("{leader} and {mage}{", {{"leader", "{mage}"}, {"mage", "{leader}"}}) ==
        "{mage} and {leader}{");
}

// Gives every battle to the company, unhurt.
void win_battles(campaign::State& state, Dice& dice, Cues& cues) {
  while (const campaign::Engagement* found = battle_of(state, {0})) {
    campaign::Engagement& engagement = *state.engagement(found->number);
    if (auto* line = std::get_if<phalanx::State>(&engagement.battle)) {
      line->phase = wire::Clash::OVER;
      line->result = {Side::first};
    } else {
      skirmish::Course& course = std::get<skirmish::State>(engagement.battle).course;
      course.phase = wire::Battle::OVER;
      course.result = {Side::first};
    }
    conclude(campaign::Play{state, dice, cues}, engagement);
    carry_on(campaign::Play{state, dice, cues});
  }
}

TEST_CASE("Every seed of Greece can be won in time, by a company that wins its battles") {
  wire::CampaignOptions options;
  options.set_one_evening(GENERATE(false, true));
  for (std::uint32_t seed = 1; seed <= 200; ++seed) {
    options.set_seed(seed);
    SecretDice dice = SecretDice::seeded(seed);
    Cues cues;
    campaign::State state =
        campaign::muster(shipped_edition()->content, options, {{}}, {1}, dice, cues);
    for (int commands = 0; !state.over() && commands < 5000; ++commands) {
      cues.clear();
      campaign::apply({state, dice, cues}, {0},
                      choose(known_to(state, Side::first), {0}, {.heedless = true}, dice));
      win_battles(state, dice, cues);
    }
    CAPTURE(seed, options.one_evening());
    REQUIRE(state.realm.story(Side::first).finished(state.realm.main_quest()));
  }
}

}  // namespace
}  // namespace othismos
