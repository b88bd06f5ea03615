// Times one day of a campaign on a large world and on a small one. docs/operators/performance.md
// has the figures.
#include <fmt/core.h>
#include <sodium.h>

#include <chrono>

#include "server/content/load.h"
#include "server/rules/campaign/campaign.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

// A grid 40 wide, with a pursuer for every five places. None of them starts near the company.
std::string grid_world(int places) {
  constexpr int width = 40;
  constexpr std::array breeds{"riders", "trackers", "flock", "sown-men", "nemesis"};
  std::string text =
      "[world.grid]\nname = 'Grid'\nart = 'worlds/greece'\ngoals = ['coop']\ndays = 999\n"
      "level = 3\nstarts = ['p0']\nroutes = [\n";
  for (int place = 0; place < places; ++place) {
    for (const int next : {place % width + 1 < width ? place + 1 : places, place + width}) {
      if (next < places)
        text += fmt::format("{{ from = 'p{}', to = 'p{}', length = 4, site = 'road' }},\n", place,
                            next);
    }
  }
  text += "]\nposts = [{ pursuer = 'hydra', at = ['p39'] },\n";
  for (int post = 1; post < places / 5; ++post) {
    const int lair = 5 * post / width * width + 30 + post % 8;
    text += fmt::format("{{ pursuer = '{}', at = ['p{}', 'p{}'] }},\n", breeds[post % 5], lair,
                        (lair + 3 * width) % places);
  }
  text += "]\n[world.grid.places]\n";
  for (int place = 0; place < places; ++place)
    text += fmt::format("p{} = {{ name = 'P', site = 'plain', x = 1, y = 1 }}\n", place);
  return text +
         "[quest.far]\nworld = 'grid'\nname = 'Far'\nart = 'figures/hydra'\nmain = true\nending = "
         "'Done.'\n"
         "steps = [{ id = 'go', text = 'Go.', at = 'p39' }]\n"
         "[event.there]\nworld = 'grid'\nname = 'There'\nart = 'figures/hydra'\ntext = "
         "'There.'\non = 'arrival'\n"
         "at = ['p39']\nwhen = { step = 'far.go' }\nchoices = [{ text = 'Stay.', then = { text = "
         "'Done.', finish = 'far' } }]\n";
}

// The median, in microseconds: the copy of the state, the day, and the player's delta.
double time_a_day(int places) {
  Bundle bundle = read_bundle(shipped_folder() / "content");
  bundle.files["grid.toml"] = grid_world(places);
  const auto edition = load_edition(bundle);
  wire::CampaignOptions options;
  options.set_world("grid");
  SecretDice dice = SecretDice::seeded(1);
  Cues cues;
  campaign::State state = campaign::muster(edition->content, options, {{}}, {1}, dice, cues);
  std::vector<double> times;
  while (state.realm.day <= 31) {
    wire::Command rest;
    rest.mutable_campaign()->mutable_order()->set_day(state.realm.day);
    if (const auto refusal = check(state, {0}, rest)) throw std::runtime_error(refusal->reason());
    const auto start = std::chrono::steady_clock::now();
    const campaign::State before = state;
    campaign::apply({state, dice, cues}, {0}, rest);
    wire::Update update;
    project(&before, state, Side::first, update);
    times.push_back(
        std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
            .count());
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace
}  // namespace othismos

int main() {
  if (sodium_init() < 0) return 1;
  const double small = othismos::time_a_day(200);
  const double large = othismos::time_a_day(1000);
  fmt::print(
      "200 places, 40 pursuers: {:.0f} µs\n1000 places, 200 pursuers: {:.0f} µs\nratio: {:.1f}\n",
      small, large, large / small);
}
