// What choosing the ground is worth to the default party, against each band that roams a co-op
// world.
#include "benchmarks/heroes/trials.h"
#include "server/ai/campaign/choose.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/fielding.h"
#include "server/rules/campaign/meetings.h"
#include "server/rules/campaign/prospects.h"
#include "server/rules/campaign/sight.h"

namespace othismos::campaign {
namespace {

// A level, and a day on which a company usually has it.
constexpr std::array<std::pair<int, int>, 3> ages{{{3, 5}, {5, 30}, {8, 85}}};

// The company, and that one pursuer.
State alone_with(const Content& content, int post, int level, int day, Dice& dice) {
  Cues cues;
  State state = muster(content, {}, {{}}, {1}, dice, cues);
  Realm& realm = state.realm;
  realm.day = day;
  for (Companion& one : realm.companies[0].heroes) {
    const auto ready =
        std::ranges::find(content.rules.default_party, one.hero.name, &ReadyMade::name);
    one.hero = at_level(content, (*ready)->hero, level);
  }
  for (Pursuer& pursuer : realm.pursuers) pursuer.wakes = never;
  realm.pursuers[post].wakes = day;
  return state;
}

bool wins(State state, int post, int place, Plight plight, Dice& dice) {
  Realm& realm = state.realm;
  const auto& routes = realm.place(place).routes;
  for (const ForceId id : {ForceId{0}, ForceId{most_companies + post}}) {
    realm.body(id) = {
        {place}, realm.world->routes[routes[dice.pick(count(routes))]].beyond(place), place};
  }
  realm.companies[0].rested = plight == Plight::standing;
  realm.seed = dice.die(1'000'000);
  realm.councils.clear();
  realm.fighting = true;
  Cues cues;
  const Play play{state, dice, cues};
  begin_battles(play);
  while (!realm.annals.first_tries.contains(realm.world->posts[post].breed->id)) {
    const Seat seat{awaits(state, {0}) ? 0 : 1};
    cues.clear();
    apply(play, seat, choose(state, seat, {}, dice));
  }
  return realm.annals.won > 0;
}

// Returns the difference that it makes, in points.
double weigh_band(skirmish::Arena& arena, int post, int level, int day) {
  const State state = alone_with(arena.content(), post, level, day, arena.dice());
  const Realm& realm = state.realm;
  const Chase chase(realm, {0},
                    sighting_of(realm, Side::first, {most_companies + post},
                                realm.body({most_companies + post})));
  const Breed& breed = *realm.pursuers[post].breed;
  std::vector<int> places;
  for (int place = 0; place < count(realm.world->places); ++place) {
    if (!realm.place(place).town && !realm.place(place).site->sanctuary) places.push_back(place);
  }
  const auto site = [&](int place) -> const Site& { return *realm.place(place).site; };
  const auto [worst, best] = std::ranges::minmax(
      places, {}, [&](int place) { return chase.odds({place}, Plight::standing); });
  const auto share = [&](int place, Plight plight) {
    int won = 0;
    for (int match = 0; match < arena.scaled(100); ++match)
      won += wins(state, post, place, plight, arena.dice()) ? 1 : 0;
    return 100.0 * won / arena.scaled(100);
  };
  const double standing = share(best, Plight::standing);
  const double marching = share(worst, Plight::marching);
  fmt::print("| {} | {} | {} | {:.0f}% | {}% | {} | {:.0f}% | {}% |\n", breed.name, level,
             site(best).name, standing, chase.odds({best}, Plight::standing), site(worst).name,
             marching, chase.odds({worst}, Plight::marching));
  return standing - marching;
}

}  // namespace

void weigh_stands(skirmish::Arena& arena) {
  const Content& content = arena.content();
  if (const auto refusal = check_options(content, {}, {{}}))
    throw std::runtime_error(refusal->reason());
  Cues cues;
  const World& world = *muster(content, {}, {{}}, {1}, arena.dice(), cues).realm.world;
  fmt::print(
      "| Band | Level | Best ground | Wins a stand | Forecast | Worst ground | Wins when caught | "
      "Forecast |\n"
      "|---|--:|---|--:|--:|---|--:|--:|\n");
  for (const auto& [level, day] : ages) {
    std::set<const Breed*> weighed;
    std::vector<double> gains;
    for (int post = 0; post < count(world.posts); ++post) {
      const Breed& breed = *world.posts[post].breed;
      if (breed.speed > 0 && !breed.invades && weighed.insert(&breed).second)
        gains.push_back(weigh_band(arena, post, level, day));
    }
    std::ranges::sort(gains);
    if (!gains.empty())
      fmt::print("| The median difference | {} | | {:.0f} points | | | | |\n", level,
                 (gains[(gains.size() - 1) / 2] + gains[gains.size() / 2]) / 2);
  }
}

}  // namespace othismos::campaign
