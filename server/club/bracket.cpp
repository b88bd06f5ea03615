#include "server/club/bracket.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace othismos {
namespace {

using Bout = wire::Tournament::Bout;

bool is_knockout(const wire::Tournament& tournament) {
  return tournament.format() == wire::Tournament::KNOCKOUT;
}

bool is_decided(const Bout& bout) { return bout.result() != Bout::UNDECIDED; }

std::optional<int> winner_of(const Bout& bout) {
  if (bout.result() == Bout::FIRST) return bout.first();
  return bout.result() == Bout::SECOND ? std::optional(bout.second()) : std::nullopt;
}

// The best two seeds can meet only in the final, the best four only just before it, and so on.
void draw_knockout(wire::Tournament& tournament) {
  const int size = static_cast<int>(std::bit_ceil<unsigned>(tournament.entrants_size()));
  std::vector<int> seeds{0};
  while (count(seeds) < size) {
    std::vector<int> doubled;
    for (const int seed : seeds) doubled.insert(doubled.end(), {seed, 2 * count(seeds) - 1 - seed});
    seeds = std::move(doubled);
  }
  for (int round = 0, bouts = size / 2; bouts > 0; ++round, bouts /= 2) {
    for (int slot = 0; slot < 2 * bouts; slot += 2) {
      Bout& bout = *tournament.add_bouts();
      bout.set_round(round);
      if (round == 0) bout.set_first(seeds[slot]);
      if (round == 0 && seeds[slot + 1] < tournament.entrants_size())
        bout.set_second(seeds[slot + 1]);
    }
  }
}

// One stays put while the rest go round. With an odd number, that one is nobody.
void draw_round_robin(wire::Tournament& tournament) {
  const int entrants = tournament.entrants_size();
  const int turning = entrants - 1 + entrants % 2;
  for (int round = 0; round < turning; ++round) {
    for (int table = entrants % 2; table <= turning / 2; ++table) {
      int first = (round + table) % turning;
      int second = table == 0 ? turning : (round + turning - table) % turning;
      if ((table == 0 ? round : table) % 2 == 1) std::swap(first, second);
      Bout& bout = *tournament.add_bouts();
      bout.set_round(round);
      bout.set_first(first);
      bout.set_second(second);
    }
  }
}

// Whether all that comes before the bout is decided. If so, it is given its entrants.
bool open_bout(wire::Tournament& tournament, int index) {
  Bout& bout = *tournament.mutable_bouts(index);
  if (!is_knockout(tournament)) {
    return std::ranges::all_of(tournament.bouts(), [&](const Bout& one) {
      return one.round() >= bout.round() || is_decided(one);
    });
  }
  if (bout.round() == 0) return true;
  const int feeder = 2 * index - tournament.bouts_size() - 1;
  const Bout& upper = tournament.bouts(feeder);
  const Bout& lower = tournament.bouts(feeder + 1);
  if (const auto winner = winner_of(upper)) bout.set_first(*winner);
  if (const auto winner = winner_of(lower)) bout.set_second(*winner);
  return is_decided(upper) && is_decided(lower);
}

void give_walkover(const wire::Tournament& tournament, Bout& bout) {
  const bool first = bout.has_first() && !tournament.entrants(bout.first()).withdrawn();
  const bool second = bout.has_second() && !tournament.entrants(bout.second()).withdrawn();
  if (first && second) return;
  bout.set_walkover(true);
  bout.clear_match();
  bout.set_result(first ? Bout::FIRST : second ? Bout::SECOND : Bout::NEITHER);
}

void place_knockout(wire::Tournament& tournament) {
  const int size = tournament.bouts_size() + 1;
  for (const Bout& bout : tournament.bouts()) {
    const int shared = (size >> (bout.round() + 1)) + 1;
    if (is_decided(bout) && bout.has_first() && bout.result() != Bout::FIRST)
      tournament.mutable_entrants(bout.first())->set_place(shared);
    if (is_decided(bout) && bout.has_second() && bout.result() != Bout::SECOND)
      tournament.mutable_entrants(bout.second())->set_place(shared);
  }
  if (const auto champion = winner_of(*tournament.bouts().rbegin()))
    tournament.mutable_entrants(*champion)->set_place(1);
}

std::pair<int, int> half_points_in(const Bout& bout) {
  if (bout.result() == Bout::DRAW) return {1, 1};
  return {bout.result() == Bout::FIRST ? 2 : 0, bout.result() == Bout::SECOND ? 2 : 0};
}

// Ties go to whoever took points from those with most (Sonneborn–Berger), and then by seed.
void place_round_robin(wire::Tournament& tournament) {
  std::vector<std::pair<int, int>> merits(tournament.entrants_size());
  for (const Bout& bout : tournament.bouts()) {
    merits[bout.first()].first += half_points_in(bout).first;
    merits[bout.second()].first += half_points_in(bout).second;
  }
  for (const Bout& bout : tournament.bouts()) {
    merits[bout.first()].second += half_points_in(bout).first * merits[bout.second()].first;
    merits[bout.second()].second += half_points_in(bout).second * merits[bout.first()].first;
  }
  std::vector<int> order(merits.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](int entrant) { return merits[entrant]; });
  for (int place = 0; const int entrant : order) {
    tournament.mutable_entrants(entrant)->set_half_points(merits[entrant].first);
    tournament.mutable_entrants(entrant)->set_place(++place);
  }
}

// The sides change with each match of a bout.
BySide<int> entrants_by_side(const Bout& bout) {
  if (bout.matches() % 2 == 1) return {{bout.first(), bout.second()}};
  return {{bout.second(), bout.first()}};
}

void award(Bout& bout, int entrant) {
  bout.set_result(entrant == bout.first() ? Bout::FIRST : Bout::SECOND);
}

}  // namespace

void draw_bouts(wire::Tournament& tournament) {
  // By their pointers, since the list's own iterators are not of C++20.
  auto& entrants = *tournament.mutable_entrants();
  std::stable_sort(entrants.pointer_begin(), entrants.pointer_end(), [](auto* one, auto* next) {
    return one->rating().points() > next->rating().points();
  });
  is_knockout(tournament) ? draw_knockout(tournament) : draw_round_robin(tournament);
  tournament.set_status(wire::Tournament::RUNNING);
}

std::vector<int> bouts_due(wire::Tournament& tournament) {
  std::vector<int> due;
  if (tournament.status() != wire::Tournament::RUNNING) return due;
  for (int index = 0; index < tournament.bouts_size(); ++index) {
    Bout& bout = *tournament.mutable_bouts(index);
    if (is_decided(bout) || !bout.match().empty() || !open_bout(tournament, index)) continue;
    give_walkover(tournament, bout);
    if (!is_decided(bout)) due.push_back(index);
  }
  is_knockout(tournament) ? place_knockout(tournament) : place_round_robin(tournament);
  if (!std::ranges::all_of(tournament.bouts(), is_decided)) return due;
  tournament.set_status(wire::Tournament::OVER);
  for (int index = 0; const wire::Tournament::Entrant& entrant : tournament.entrants()) {
    if (entrant.place() == 1 && (is_knockout(tournament) || entrant.half_points() > 0))
      tournament.set_winner(index);
    ++index;
  }
  return due;
}

BySide<int> begin_match(Bout& bout, const std::string& match) {
  bout.set_match(match);
  bout.set_matches(bout.matches() + 1);
  return entrants_by_side(bout);
}

void note_end(wire::Tournament& tournament, const std::string& match, const MatchEnd& end) {
  constexpr int most_matches = 5;
  auto& bouts = *tournament.mutable_bouts();
  const auto bout = std::find_if(bouts.begin(), bouts.end(), [&](const Bout& one) {
    return one.match() == match && !is_decided(one);
  });
  if (bout == bouts.end()) return;
  const BySide<int> entrants = entrants_by_side(*bout);
  if (end.winner) return award(*bout, entrants[*end.winner]);
  if (end.played && !is_knockout(tournament)) return bout->set_result(Bout::DRAW);
  if (end.absent != BySide<bool>{}) {
    for (const Side side : both_sides) {
      if (end.absent[side]) tournament.mutable_entrants(entrants[side])->set_withdrawn(true);
    }
    return give_walkover(tournament, *bout);
  }
  if (bout->matches() >= most_matches) return award(*bout, std::min(bout->first(), bout->second()));
  if (end.played) bout->set_replayed_draws(bout->replayed_draws() + 1);
  bout->clear_match();
}

}  // namespace othismos
