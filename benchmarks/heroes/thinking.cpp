// How long the AIs think, in processor time, so that other programs don't count.
#include <ctime>

#include "benchmarks/heroes/trials.h"
#include "server/ai/skirmish/choose.h"
#include "server/rules/heroes/party.h"
#include "server/rules/skirmish/muster.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::skirmish {
namespace {

struct Times {
  int moves = 0;
  double total = 0;  // These two are in milliseconds.
  double longest = 0;

  double mean() const { return total / std::max(1, moves); }
};

Times time_moves(Arena& arena, const Options& options, wire::Player level) {
  Times times;
  for (int match = 0; match < arena.scaled(20); ++match) {
    Cues cues;
    State state =
        muster(arena.content(), options, {{Side::first}, {Side::second}}, arena.dice(), cues);
    while (!state.over()) {
      const Seat seat{awaits(state, {0}) ? 0 : 1};
      const std::clock_t start = std::clock();
      const wire::Command command =
          choose(known_to(state, side_numbered(seat.value)), seat, {level}, arena.dice());
      const double taken = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      times = {times.moves + 1, times.total + taken, std::max(times.longest, taken)};
      apply({state, arena.dice(), cues}, seat, command);
      cues.clear();
    }
  }
  return times;
}

}  // namespace

void time_thinking(Arena& arena) {
  const auto row = [&](const char* name, const Options& options) {
    const Times hard = time_moves(arena, options, wire::HARD_AI);
    fmt::print("| {} | {:.1f} ms | {:.0f} ms | {:.0f} × |\n", name, hard.mean(), hard.longest,
               hard.mean() / time_moves(arena, options, wire::NORMAL_AI).mean());
  };
  fmt::print("| Match | Mean move | Longest | The mean, against normal's |\n|---|--:|--:|--:|\n");
  Options options;
  row("Versus, four a side", options);
  options.set_heroes(largest_party);
  options.set_level(top_level);
  row("Versus, six a side at level 10", options);
  options.set_monsters(true);
  options.clear_level();
  row("Co-op, six heroes", options);
}

}  // namespace othismos::skirmish
