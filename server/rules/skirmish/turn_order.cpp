#include "server/rules/skirmish/turn_order.h"

#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

constexpr int full_bucket = 50;

// Fills the buckets, and empties one for each turn.
class Buckets {
 public:
  Buckets(const State& state, std::vector<int>& levels)
      : tie_break_(state.setup.tie_break), levels_(levels) {
    fillers_.reserve(state.units.size());
    for (const Unit& unit : state.units) {
      if (unit.standing()) fillers_.emplace_back(unit.id, agility_of(unit));
    }
  }

  // `settle` picks from those that the tie-break can't tell apart.
  UnitId next(const auto& settle) {
    while (!find_the_full()) {
      for (const auto& [unit, agility] : fillers_) levels_[unit.value] += agility;
    }
    const UnitId unit = settle(tied_);
    levels_[unit.value] -= full_bucket;
    return unit;
  }

 private:
  bool find_the_full() {
    tied_.clear();
    for (int best = 0; const auto& [unit, agility] : fillers_) {
      const int level = levels_[unit.value];
      const int claim = tie_break_ == Options::HIGHEST_AGILITY  ? agility
                        : tie_break_ == Options::FULLEST_BUCKET ? level
                                                                : 0;
      if (level < full_bucket || claim < best) continue;
      if (claim > std::exchange(best, claim)) tied_.clear();
      tied_.push_back(unit);
    }
    return !tied_.empty();
  }

  Options::TieBreak tie_break_;
  std::vector<int>& levels_;
  std::vector<std::pair<UnitId, int>> fillers_;  // Each with its agility.
  std::vector<UnitId> tied_;
};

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
  return {Buckets(play.state, play.state.course.buckets).next([&](const auto& tied) {
    return roll_tie(play, tied);
  })};
}

void queue_extra_attacks(State& state, const Unit& unit) {
  if (state.setup.order == Options::AGILITY) return;
  for (int blow = 1; blow < blows_this_turn(unit); ++blow) {
    state.course.queue.push_back({.unit = unit.id, .extra = true});
  }
}

Upcoming upcoming(const State& state, int how_many) {
  Upcoming next;
  if (state.course.phase != wire::Battle::FIGHTING) return next;
  if (state.setup.order != Options::AGILITY) {
    for (const Place& place : state.course.queue) {
      if (state.unit(place.unit).standing() && count(next.units) < how_many)
        next.units.push_back(place.unit);
    }
    return next;
  }
  std::vector<int> levels = state.course.buckets;
  Buckets buckets(state, levels);
  const auto first_of = [&](const std::vector<UnitId>& tied) {
    if (tied.size() > 1) next.ties.push_back(count(next.units));
    return tied.front();
  };
  next.units.reserve(how_many);
  while (count(next.units) < how_many) next.units.push_back(buckets.next(first_of));
  return next;
}

}  // namespace othismos::skirmish
