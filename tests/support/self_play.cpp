#include "tests/support/self_play.h"

#include "server/ai/skirmish/building.h"
#include "server/ai/skirmish/choose.h"
#include "server/rules/skirmish/muster.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

skirmish::Options options_for(int seed, Dice& whim) {
  std::vector<const Map*> maps;
  for (const auto& [id, one] : shipped_edition()->content.maps) {
    if (one.versus || !one.monsters.empty()) maps.push_back(&one);
  }
  const Map& map = *maps[seed % count(maps)];
  skirmish::Options options;
  options.set_map(map.id);
  options.set_monsters(!map.versus || (!map.monsters.empty() && whim.die(2) == 1));
  options.set_order(skirmish::Options::Order(whim.pick(3)));
  options.set_tie_break(skirmish::Options::TieBreak(whim.pick(3)));
  options.set_heroes(1 + whim.die(5));
  options.set_level(whim.die(10));
  options.set_draft(!options.monsters() && whim.die(2) == 1);
  return options;
}

}  // namespace

void self_play(int seed, const std::function<void(const Step&)>& check) {
  SecretDice whim = SecretDice::seeded(seed, 1);
  SecretDice dice = SecretDice::seeded(seed);
  const skirmish::Options options = options_for(seed, whim);
  std::vector<skirmish::Entrant> entrants{{Side::first}, {Side::second}};
  if (whim.die(2) == 1) entrants.push_back({Side::first});
  // Built heroes have talents that no ready-made one has.
  if (whim.die(2) == 1) {
    entrants[0].heroes =
        skirmish::build_party(shipped_edition()->content, options.heroes(), options.level(), whim);
  }
  Cues cues;
  skirmish::State state =
      skirmish::muster(shipped_edition()->content, options, entrants, dice, cues);

  while (!state.over()) {
    Seat seat;
    while (!skirmish::awaits(state, seat)) ++seat.value;
    // Random moves reach the odd corners, and thought ones bring the match to an end.
    const wire::Command command = skirmish::choose(known_to(state, entrants.at(seat.value).side),
                                                   seat, {wire::Player(whim.die(4))}, whim);
    REQUIRE(reason_of(skirmish::check(state, seat, command)).empty());
    const skirmish::State before = state;
    cues.clear();
    skirmish::apply({state, dice, cues}, seat, command);
    check({before, seat, command, cues, state});
  }
}

}  // namespace othismos
