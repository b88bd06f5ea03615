#include "server/rules/skirmish/turn_order.h"

#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

constexpr int full_bucket = 50;

// The units with a full bucket that the tie-break can't tell apart.
std::vector<UnitId> first_among_full(const State& state, const std::vector<int>& buckets) {
  const auto claim = [&](const Unit& unit) {
    if (state.setup.tie_break == Options::HIGHEST_AGILITY) return agility_of(unit);
    return state.setup.tie_break == Options::FULLEST_BUCKET ? buckets[unit.id.value] : 0;
  };
  std::vector<UnitId> tied;
  int best = 0;
  for (const Unit& unit : state.units) {
    if (!unit.standing() || buckets[unit.id.value] < full_bucket || claim(unit) < best) continue;
    if (claim(unit) > best) tied.clear();
    best = claim(unit);
    tied.push_back(unit.id);
  }
  return tied;
}

// Steps until a bucket is full, and empties the one that `settle` picks from those tied.
UnitId next_by_agility(const State& state, std::vector<int>& buckets, const auto& settle) {
  auto tied = first_among_full(state, buckets);
  while (tied.empty()) {
    for (const Unit& unit : state.units) {
      if (unit.standing()) buckets[unit.id.value] += agility_of(unit);
    }
    tied = first_among_full(state, buckets);
  }
  const UnitId next = settle(tied);
  buckets[next.value] -= full_bucket;
  return next;
}

UnitId roll_tie(const Play& play, const std::vector<UnitId>& tied) {
  if (tied.size() == 1) return tied.front();
  const int roll = play.dice.die(count(tied));
  auto& rolled = play.tell(&Cue::mutable_tie_rolled, play.state.unit(tied[roll - 1]));
  rolled.set_roll(roll);
  rolled.set_sides(count(tied));
  return tied[roll - 1];
}

struct Initiative {
  UnitId unit;
  int roll = 0;
  int total = 0;
  int agility = 0;
};

std::vector<Initiative> roll_initiative(const Play& play) {
  const bool by_side = play.state.setup.order == Options::INITIATIVE_BY_SIDE;
  BySide<int> side_rolls;
  if (by_side) side_rolls = {{play.dice.die(6), play.dice.die(6)}};
  std::vector<Initiative> rolls;
  for (const Unit& unit : play.state.units) {
    if (!unit.standing()) continue;
    const int roll = by_side ? side_rolls[unit.side()] : play.dice.die(6);
    const int delay = unit.figures().speed + from_conditions(unit, &Condition::initiative);
    rolls.push_back({unit.id, roll, roll + delay, agility_of(unit)});
  }
  return rolls;
}

void begin_round(const Play& play) {
  Course& course = play.state.course;
  auto rolls = roll_initiative(play);
  const auto rank = [](const Initiative& one) { return std::pair(one.total, -one.agility); };
  std::ranges::stable_sort(rolls, {}, rank);

  Cue::RoundBegan began;
  began.set_round(++course.round);
  while (!rolls.empty()) {
    std::vector<UnitId> tied;
    for (const Initiative& one : rolls) {
      if (rank(one) == rank(rolls.front())) tied.push_back(one.unit);
    }
    const auto next = std::ranges::find(rolls, roll_tie(play, tied), &Initiative::unit);
    auto& told = *began.add_order();
    told.set_unit(next->unit.value);
    told.set_roll(next->roll);
    told.set_total(next->total);
    course.queue.push_back({next->unit});
    rolls.erase(next);
  }
  *play.cue().mutable_round_began() = began;
}

Place next_by_initiative(const Play& play) {
  auto& queue = play.state.course.queue;
  std::erase_if(queue, [&](const Place& place) { return !play.state.unit(place.unit).standing(); });
  if (queue.empty()) begin_round(play);
  const Place next = queue.front();
  queue.erase(queue.begin());
  return next;
}

}  // namespace

Place take_next_place(const Play& play) {
  if (play.state.setup.order != Options::AGILITY) return next_by_initiative(play);
  return {next_by_agility(play.state, play.state.course.buckets,
                          [&](const auto& tied) { return roll_tie(play, tied); })};
}

void queue_extra_attacks(State& state, const Unit& unit) {
  if (state.setup.order == Options::AGILITY) return;
  for (int blow = 1; blow < blows_this_turn(unit); ++blow) {
    state.course.queue.push_back({.unit = unit.id, .extra = true});
  }
}

std::vector<UnitId> upcoming(const State& state, int how_many) {
  std::vector<UnitId> units;
  if (state.course.phase != wire::Battle::FIGHTING) return units;
  if (state.setup.order != Options::AGILITY) {
    for (const Place& place : state.course.queue) {
      if (state.unit(place.unit).standing() && count(units) < how_many) units.push_back(place.unit);
    }
    return units;
  }
  std::vector<int> buckets = state.course.buckets;
  while (count(units) < how_many) {
    units.push_back(next_by_agility(state, buckets, [](const auto& tied) { return tied.front(); }));
  }
  return units;
}

}  // namespace othismos::skirmish
