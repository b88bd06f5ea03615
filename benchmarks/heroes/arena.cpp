#include "benchmarks/heroes/arena.h"

#include <atomic>
#include <thread>

#include "server/ai/skirmish/building.h"
#include "server/ai/skirmish/choose.h"
#include "server/rules/skirmish/muster.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::skirmish {
namespace {

Upshot fight(const Content& content, const Bout& bout, Side side_of_a, SecretDice dice) {
  const auto contender = [&](Side side) -> const Contender& {
    return side == side_of_a ? bout.a : bout.b;
  };
  Cues cues;
  State state = muster(content, bout.options,
                       {{Side::first, contender(Side::first).heroes},
                        {Side::second, contender(Side::second).heroes}},
                       dice, cues);
  std::optional<Side> first_pick;
  if (state.draft) first_pick = state.draft->first;
  while (!state.over()) {
    const Seat seat{awaits(state, {0}) ? 0 : 1};
    const Side side = side_numbered(seat.value);
    // A draft by lot shows what each hero is worth, and not what the AI takes it for.
    const Tactics tactics = state.draft ? Tactics{wire::RANDOM_AI} : contender(side).tactics;
    const wire::Command command = choose(known_to(state, side), seat, tactics, dice);
    cues.clear();
    apply({state, dice, cues}, seat, command);
  }
  return {std::move(state), side_of_a, first_pick};
}

}  // namespace

std::vector<Upshot> Arena::play(int matches, const std::function<Bout(int)>& bout_of) {
  std::vector<Upshot> upshots(matches);
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int match = next++; match < matches; match = next++) {
      upshots[match] = fight(content_, bout_of(match / 2), side_numbered(match % 2),
                             SecretDice::seeded(seed_, played_ + match + 1));
    }
  };
  std::vector<std::jthread> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::jthread& worker : workers) worker = std::jthread(work);
  workers.clear();
  played_ += matches;
  return upshots;
}

double Arena::share_of_a(int matches, const std::function<Bout(int)>& bout_of) {
  double wins = 0;
  for (const Upshot& upshot : play(matches, bout_of)) wins += score_of(upshot, upshot.side_of_a);
  return 100 * wins / matches;
}

std::vector<Heroes> Arena::build_field(int parties, int level) {
  std::vector<Heroes> field;
  while (count(field) < parties) {
    Heroes party = build_party(content_, heroes_a_side({}), level, dice_);
    if (!has(field, party)) field.push_back(std::move(party));
  }
  return field;
}

std::vector<Heroes> Arena::sound_field(int least) {
  const int level = content_.rules.starting_level;
  std::vector<Heroes> field;
  for (const auto& [id, party] : content_.parties) {
    if (count(party.heroes) == heroes_a_side({}))
      field.push_back(muster_party(content_, party, level, dice_));
  }
  for (Heroes& built : build_field(least - count(field), level)) field.push_back(std::move(built));
  return field;
}

double score_of(const Upshot& upshot, Side side) {
  const auto& winner = upshot.end.course.result.value().winner;
  return !winner ? 0.5 : winner == side ? 1 : 0;
}

}  // namespace othismos::skirmish
