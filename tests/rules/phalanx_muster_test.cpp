// Bought levies, and the ground that is dealt.
#include "server/rules/phalanx/lie.h"
#include "server/rules/phalanx/muster.h"
#include "tests/support/lines.h"

namespace othismos {
namespace {

const phalanx::Seating one_a_side{{{{Seat{0}}, {Seat{1}}}}};

phalanx::State mustered(const wire::PhalanxOptions& options, const phalanx::Brought& brought = {},
                        int seed = 1) {
  const Content& content = phalanx_content(Drill::all);
  REQUIRE(reason_of(phalanx::check_options(content, options, one_a_side)).empty());
  SecretDice dice = SecretDice::seeded(seed);
  return phalanx::muster(content, options, one_a_side, dice, brought);
}

TEST_CASE("A levy must keep to its budget and its size, and buy only what is for sale") {
  const phalanx::Tunables& rules = phalanx_content(Drill::all).phalanx;
  const phalanx::City city{{.name = "Elis"}, {}, 12 * 3 + 2};
  const phalanx::Grade grade{.cost = 3};
  const phalanx::Trait priced{.cost = 2};
  const phalanx::Ancillary dear{.cost = 1};
  const phalanx::Trait priceless{{.name = "Chosen"}};
  phalanx::Levy levy{"Ours", &city, std::vector<phalanx::Recruit>(12, {&grade})};
  levy.men[0].trait = &priced;
  CHECK(reason_of(check_levy(rules, levy)).empty());
  levy.men[0].ancillary = &dear;
  CHECK(reason_of(check_levy(rules, levy)) == "This levy costs 39, and Elis has 38 to spend.");
  levy.men[0] = {&grade, &priceless};
  CHECK(reason_of(check_levy(rules, levy)) == "Chosen is not for sale.");
  levy.men.pop_back();
  CHECK(reason_of(check_levy(rules, levy)) == "A levy has 12 to 20 men, and this one has 11.");
}

TEST_CASE("A side leads the city that the options name, or its own levy, or one by lot") {
  const Content& content = phalanx_content(Drill::all);
  phalanx::Levy own = ready_made(content.cities.at("thebes"));
  own.name = "The Band";
  own.men.resize(13);
  const phalanx::State state = mustered({}, {{own, std::nullopt}}, GENERATE(range(0, 12)));
  CHECK(state.walls[Side::first].name == "The Band");
  CHECK(count(state.order(Side::first).reserve) == 13);
  CHECK(state.men[12].who->talent == own.men[12].grade->talent);
  CHECK(state.walls[Side::second].city != own.city);
  CHECK(state.walls[Side::second].leader == phalanx::ManId{13});

  wire::PhalanxOptions options;
  options.add_cities("argos");
  options.add_cities("argos");
  const phalanx::State civil_war = mustered(options, {{own, std::nullopt}});
  std::set<std::string> names;
  for (const phalanx::Man& man : civil_war.men) names.insert(man.who->name);
  CHECK(civil_war.walls[Side::first].city->id == "argos");
  CHECK(names.size() == 40);
}

TEST_CASE("Numbers of men give both sides one rolled levy, of no city") {
  wire::PhalanxOptions options;
  options.add_levies(16);
  options.add_levies(16);
  const phalanx::State state = mustered(options);
  CHECK(state.walls[Side::first].city == nullptr);
  for (int man = 0; man < 16; ++man)
    CHECK(state.men[man].who->talent == state.men[16 + man].who->talent);
  options.add_cities("argos");
  options.add_cities("");
  CHECK(reason_of(phalanx::check_options(*state.content, options, one_a_side)) ==
        "Give two cities, or two numbers of men, but not both.");
}

TEST_CASE("A slope is dealt to both sides alike, and a wall lies at an end") {
  const phalanx::Feature slope{.weight = 2};
  const phalanx::Feature wall{.sheltered = true};
  const phalanx::Ground ground{.files = GENERATE(2, 5, 8), .features = {&slope, &wall}, .dealt = 2};
  SecretDice dice = SecretDice::seeded(GENERATE(range(0, 10)));
  const phalanx::Lanes lanes = deal_features(ground, dice);
  const int last = ground.files - 1;
  int features = 0;
  for (int file = 0; file < count(lanes); ++file) {
    if (!lanes[file].feature) continue;
    ++features;
    REQUIRE(file <= last);
    if (lanes[file].feature == &wall) CHECK((file == 0 || file == last));
    if (lanes[file].feature == &slope)
      CHECK(lanes[last - file] == phalanx::Lane{&slope, other(lanes[file].holder)});
  }
  CHECK(features > 0);
}

}  // namespace
}  // namespace othismos
